#pragma once

#include "world/proof/invariants.hpp"
#include "world/state/state.hpp"

namespace stanze::world::proof {

// A zone is a set of rooms among which players can walk with no consequence, once they have got
// that far. Where a thing would do the same in several rooms of one zone, it is only ever put down
// in the first: whatever a player could do with it in another, they can do by walking there and
// back.
void drop_once_in_each_zone(System& system, const State& state, const Invariants& invariants);

}  // namespace stanze::world::proof
