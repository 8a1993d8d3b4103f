#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/model/names.hpp"

// These functions know the words that people put around a command.
namespace stanze::world {

// Returns how many words each opener such as "I want to" has that the words start with. The
// longest comes first.
std::vector<std::size_t> openers_of(WordSpan words, const Tongues& tongues);

// Both leave out words such as "please" and "carefully". The second also spells out "damit".
WordSpan without_closing_fillers(WordSpan words, const Tongues& tongues);
Words without_fillers(WordSpan words, const Tongues& tongues);

bool is_negated(WordSpan words, const Tongues& tongues);
bool is_consent(WordSpan words, const Tongues& tongues);

// Returns what "climbing" may be a form of, real or not.
Words infinitives_of_gerund(std::string_view word, const Tongues& tongues);

}  // namespace stanze::world
