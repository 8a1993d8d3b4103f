#pragma once

#include <string_view>

// These functions tell from a rule's verb whether it is a code or a password.
namespace stanze::world {

// "answer echo" is one, but "reply to" is none.
bool is_an_answer_in_words(std::string_view verb);

// This also holds for "say friend" and "dial 1492".
bool is_secret_by_default(std::string_view verb);

// Such a word is part of a verb, as in "turn down" and "shout at".
bool is_particle(std::string_view word);

}  // namespace stanze::world
