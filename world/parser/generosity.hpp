#pragma once

#include <functional>
#include <string_view>

#include "world/matching/sentence.hpp"
#include "world/parser/clause.hpp"

// These functions take up a line that has failed as a plain command. No other line pays for them.
namespace stanze::world {

// It also holds for "tell me about the moon", which reads as a question to oneself.
bool is_doubtful(const Parsed& parsed, Ref actor);

using LineReader = std::function<Reading(std::string_view line)>;

// The first command ends at `end`, and `best` is its plain reading. What follows an opener such as
// "I want to" is given to `read_again`, unless that is empty.
Reading read_generously(const ClauseReader& reader, const Sentence& sentence, std::size_t end,
                        Reading best, const LineReader& read_again);

// The parser's words have no accents or capitals, but what is read back to the player has.
void restore_spelling(const State& state, std::string_view line, Parsed& parsed);

}  // namespace stanze::world
