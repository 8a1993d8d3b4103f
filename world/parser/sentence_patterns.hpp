#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/model/names.hpp"

// These functions match a line with the sentences in a pack's table "questions".
namespace stanze::world {

// People leave out apostrophes, and write "ae" for a letter that they lack.
std::string as_compared(std::string phrase, const Lexicon& lexicon);

// An Inquiry is a sentence that stands for a command, as "what is a sundial" does for "examine *".
struct Inquiry {
    std::string_view command;  // It is in English.
    Words subject;             // It takes the place of the star.
};

// Those that have the most words in common with the sentence come first.
std::vector<Inquiry> inquiries_in(WordSpan words, const Tongues& tongues);

}  // namespace stanze::world
