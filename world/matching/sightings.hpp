#pragma once

#include "world/matching/parser_memory.hpp"
#include "world/model/names.hpp"
#include "world/state/state.hpp"

// These functions say where a player has come across somebody or something.
namespace stanze::world {

// Notes the world's characters who are with the player now.
void note_company(const State& state, Ref player, ParserMemory& memory);

// Returns the room in which the player last saw the one character of this name, or none.
Ref where_last_met(const State& state, const ParserMemory& memory, WordSpan name);

// This is the same for a thing that lies where it always did, in a room that the player has seen.
Ref where_seen_lying(const State& state, Ref player, WordSpan name);

}  // namespace stanze::world
