#pragma once

#include "world/proof/moves.hpp"
#include "world/proof/system.hpp"

namespace stanze::world::proof {

// Runs each move through the real rules, once for every way in which the questions that they ask of
// the state can be answered, and notes what each run asked and changed.
System learn(State& first_state, const std::vector<Ref>& scope, const std::vector<Move>& moves,
             WorkMeter& meter);

}  // namespace stanze::world::proof
