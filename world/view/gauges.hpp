#pragma once

#include <vector>

#include "schema/protocol/overlay.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

// Returns the author's gauges that the player has in view, and their health if they are hurt.
std::vector<GaugeView> gauges_of(const State& state, Ref player);

}  // namespace stanze::world
