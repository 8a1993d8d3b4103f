#pragma once

#include "world/proof/invariants.hpp"
#include "world/proof/moves.hpp"
#include "world/proof/system.hpp"

namespace stanze::world::proof {

// Keeps only the variables on which an ending can depend, in an order that keeps diagrams small.
// What still needs luck or timing after that is marked as such.
System reduced(System system, const State& state, const std::vector<Move>& moves, WorkMeter& meter);

// Drops transitions that are never enabled, and assignments of what is so already.
void drop_the_impossible(System& system, const Invariants& invariants, WorkMeter& meter);

// A zone is a set of rooms among which players can walk with no consequence, once they have got
// that far. Where a thing would do the same in several rooms of one zone, it is only ever put down
// in the first, since a player in any other can walk there and back.
void drop_once_in_each_zone(System& system, const State& state, const Invariants& invariants);

}  // namespace stanze::world::proof
