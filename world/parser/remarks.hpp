#pragma once

#include <optional>
#include <string_view>

#include "world/parser/clause.hpp"
#include "world/parser/hearing.hpp"

// These functions read what players say to other people without the word "say".
namespace stanze::world {

// Reads what comes before any command: a sentence that picks a choice, "hi Pip" or "thank Pip".
std::optional<Reading> read_talk(const State& state, Ref actor, const ParserMemory& memory,
                                 const ClauseReader& reader, std::string_view line);

// Reads a question as a choice in a dialogue, if it is clearly one.
std::optional<Reading> read_as_choice(const State& state, Ref actor, const ParserMemory& memory,
                                      std::string_view line);

// Reads a line that has failed as a command: a question, a sentence in a dialogue, or "yes".
std::optional<Reading> read_as_talk(const State& state, Ref actor, const ParserMemory& memory,
                                    std::string_view line, const Refusal& refusal);

}  // namespace stanze::world
