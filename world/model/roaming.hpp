#pragma once

#include "world/model/world.hpp"

// The proof supposes that no NPC acts by itself. These limits, which the rules enforce on any agent
// in an NPC's body, keep it true: whatever a mind does, a player can make up for by walking.
namespace stanze::world {

// Works out, for a world with no faults, where each NPC may go.
void limit_roaming(World& world);

bool may_roam(const World& world, Ref npc, Ref room, const Exit& exit);

// The character must have a mind. An amenity that starts off stage may turn up anywhere.
bool is_in_territory(const World& world, Ref body, const Amenity& amenity);

}  // namespace stanze::world
