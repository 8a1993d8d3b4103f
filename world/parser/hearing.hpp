#pragma once

#include <string_view>
#include <vector>

#include "world/parser/parser.hpp"
#include "world/parser/responses.hpp"

// These functions find who hears what a player says, and what it asks of them.
namespace stanze::world {

using Actions = std::vector<Action>;

// Returns the speech, followed by whatever it asks of a character who hears it.
Parsed read_speech(const State& state, Ref actor, const ParserMemory& memory, const Speech& speech);

// Reads a line that is meant for one person. `said` is the line without their name.
Parsed read_message(const State& state, Ref actor, Ref whom, const Idiom& idiom,
                    const Utterance& said, std::string_view line, bool is_command);

// A courtesy that is typed by itself is said aloud, and gets an answer even in an empty room.
Actions as_courtesy(const State& state, Ref actor, const ParserMemory& memory,
                    std::string_view line, Remark kind);

// What is not said aloud gets the same response, without the speech where none is needed.
Parsed without_speech(const State& state, Ref actor, Ref listener, Response response,
                      std::string_view line);

// Says whether the character can be asked in vain, with no harm done.
bool can_shrug(const State& state, Ref npc);

}  // namespace stanze::world
