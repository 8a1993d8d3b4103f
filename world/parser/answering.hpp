#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/matching/sentence.hpp"
#include "world/parser/clause.hpp"

// These functions read a code, or the answer to a riddle, that follows a verb.
namespace stanze::world {

// Reads "dial 1492", "dial 1492 on the safe" or "set the dial to 1492".
std::optional<Reading> read_with_answer(const State& state, Ref actor, const ParserMemory& memory,
                                        const ClauseReader& reader, const Sentence& sentence);

// Returns the places after `first` where the command may end, nearest first.
std::vector<std::size_t> ends_of_answer(const ClauseReader& reader, const Sentence& sentence,
                                        std::size_t first);

// Returns these words as they were typed. A quotation is one piece, so it is never cut.
std::string typed_between(const Sentence& sentence, std::size_t first, std::size_t end);

// Reads the words as if no rule wanted an answer.
Parsed read_as_usual(const ClauseReader& reader, WordSpan words);

}  // namespace stanze::world
