#pragma once

#include "world/game.hpp"
#include "world/model/world.hpp"

namespace stanze::world {

// Returns what has to change in a saved game for it to go on in this world. It needs no earlier
// version of the world, so a reload, a restart, a party's waking and an old save all come to the
// same. Progress follows a renamed id. Progress on what is gone is set aside until that comes back.
Carryover carry_over(const World& world, std::span<const Fact> facts, bool keeps_belongings);

}  // namespace stanze::world
