#pragma once

#include "world/proof/invariants.hpp"
#include "world/proof/moves.hpp"
#include "world/proof/system.hpp"

namespace stanze::world::proof {

// Keeps only the variables on which an ending can depend, in an order that keeps diagrams small.
// What still needs luck or timing after that is marked as such.
System reduced(System system, const State& state, const std::vector<Move>& moves, Meter& meter);

// Transitions that are never enabled, and assignments of what is so already.
void drop_the_impossible(System& system, const Invariants& invariants, Meter& meter);

}  // namespace stanze::world::proof
