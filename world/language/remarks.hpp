#pragma once

#include <optional>
#include <string_view>

#include "world/language/clause.hpp"
#include "world/language/parser.hpp"
#include "world/words/idiom.hpp"

// These functions read what players say to other people, with or without the word "say".
namespace stanze::world {

// Returns the speech, followed by whatever it asks of a character who hears it.
Parsed read_speech(const State& state, Ref actor, const ParserMemory& memory, const Speech& speech);

// Reads a line that is meant for one person. `said` is the line without their name.
Parsed read_message(const State& state, Ref actor, Ref whom, const Idiom& idiom,
                    const Utterance& said, std::string_view line, bool is_command);

// Reads what comes before any command: a sentence that picks a choice, "hi Pip" or "thank Pip".
std::optional<Reading> read_talk(const State& state, Ref actor, const ParserMemory& memory,
                                 const ClauseReader& reader, std::string_view line);

// Reads a line that has failed as a command: a question, a sentence in a dialogue, or "yes".
std::optional<Reading> read_as_talk(const State& state, Ref actor, const ParserMemory& memory,
                                    std::string_view line, const Refusal& refusal);

}  // namespace stanze::world
