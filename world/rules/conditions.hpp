#pragma once

#include "world/state/state.hpp"

namespace stanze::world {

bool holds(const State& state, Ref actor, const Conditions& conditions);

}  // namespace stanze::world
