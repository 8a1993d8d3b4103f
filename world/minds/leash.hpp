#pragma once

#include <string_view>

#include "world/rules/turn.hpp"

// The proof supposes that no NPC acts by itself. These limits, which the rules enforce on any agent
// in an NPC's body, keep it true: whatever a mind does, a player can make up for by walking.
namespace stanze::world {

// Works out, for a world with no faults, how far its puzzles can spare each NPC.
void tie_leashes(World& world);

bool leash_allows(const World& world, Ref npc, Ref room, const Exit& exit);

// Whether the actor, an NPC, can take the exit. It leaves a door as it found it, and leaves behind
// what a player has lent it.
Tried slip_away(Turn& turn, const Exit& exit);

bool is_open_to_npcs(const State& state, std::string_view verb, const Action& action);

}  // namespace stanze::world
