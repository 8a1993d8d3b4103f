#pragma once

#include "world/model/names.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

// "a bun" is a part of a bag of buns, and "some cake" of a cake with several helpings.
bool names_only_a_part(const State& state, Ref thing, WordSpan rest);

}  // namespace stanze::world
