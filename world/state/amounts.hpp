#pragma once

#include "world/state/state.hpp"

namespace stanze::world {

// Returns how many of a counted thing the holder has, with those inside what it holds.
Value amount_within(const State& state, Ref holder, Ref thing);

}  // namespace stanze::world
