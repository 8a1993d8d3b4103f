#pragma once

#include <string>
#include <string_view>

#include "world/model/rule.hpp"

// These functions compare what a player gives as a code, a password or the answer to a riddle.
namespace stanze::world {

// Returns the form in which answers are compared. It has no case, accents, quotation marks or
// closing punctuation, and nothing between the digits of a code. Leading zeros stay.
std::string plain_answer(std::string_view typed);

// An article in front of either makes no difference: "an echo" is as good as "echo".
bool is_answer_to(const Trigger& trigger, std::string_view typed);

// Says whether a keypad will do for all of its answers.
bool wants_digits(const Trigger& trigger);

bool is_all_digits(std::string_view text);

}  // namespace stanze::world
