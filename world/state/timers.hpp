#pragma once

#include "world/state/state.hpp"

namespace stanze::world {

// The cell is that of the timer's slot. This is only for showing it, since the proof does not see
// it.
Value peek_time_left(const State& state, const Cell& timer);

}  // namespace stanze::world
