#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/model/world.hpp"

// These functions compare what a player gives as a code, a password or the answer to a riddle.
namespace stanze::world {

// Returns the form in which answers are compared. It has no case, accents, quotation marks or
// closing punctuation, and nothing between the digits of a code. Leading zeros stay.
std::string plain_answer(std::string_view typed);

// An article in front of either makes no difference: "an echo" is as good as "echo". The answers of
// every translation count, so that a rule does the same in every language.
bool is_answer_to(const World& world, const Rule& rule, std::string_view typed);

struct KnownAnswer {
    std::string_view text;
    Language language;
};
std::vector<KnownAnswer> answers_to(const World& world, const Rule& rule);

// Says whether a keypad will do for all of its answers.
bool wants_digits(const Trigger& trigger);

bool is_all_digits(std::string_view text);

}  // namespace stanze::world
