#pragma once

#include <optional>
#include <string>

#include "world/matching/nouns.hpp"
#include "world/matching/parser_memory.hpp"
#include "world/rules/action.hpp"

// These functions read the words after a verb where they name something other than a thing in
// sight. The verb is as an action has it, and the words are plain.
namespace stanze::world {

// This is for a command that names nothing in sight. It reads a detail, somebody to follow, or
// words that an everyday verb can do without.
std::optional<Action> read_loosely(const State& state, Ref actor, const ParserMemory& memory,
                                   const Nouns& nouns, const std::string& verb, WordSpan rest);

// This is for a command that has been read as one action. It puts a detail in the place of a thing
// that fits less well, notes if only a part of the thing was named, and finds whom to follow.
void reconsider(const State& state, Ref actor, const ParserMemory& memory, WordSpan rest,
                Action& action);

}  // namespace stanze::world
