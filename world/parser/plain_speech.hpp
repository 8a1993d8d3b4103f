#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/model/names.hpp"

// These functions know the words that people put around a command, and the questions that they
// ask in place of one.
namespace stanze::world {

// Returns how many words each opener such as "I want to" has that the words start with. The
// longest comes first.
std::vector<std::size_t> openers_of(WordSpan words, const Tongues& tongues);

// Both leave out words such as "please" and "carefully". The second also spells out "damit".
WordSpan without_closing_fillers(WordSpan words, const Tongues& tongues);
Words without_fillers(WordSpan words, const Tongues& tongues);

bool is_negated(WordSpan words, const Tongues& tongues);
bool is_consent(WordSpan words, const Tongues& tongues);

// An Inquiry is a sentence that stands for a command, as "what is a sundial" does for "examine *".
struct Inquiry {
    std::string_view command;  // It is in English.
    WordSpan subject;          // It takes the place of the star.
};

// Those that have the most words in common with the sentence come first.
std::vector<Inquiry> inquiries_in(WordSpan words, const Tongues& tongues);

}  // namespace stanze::world
