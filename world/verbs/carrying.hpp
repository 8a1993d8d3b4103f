#pragma once

#include "world/rules/turn.hpp"

namespace stanze::world {

// The first player to have a thing gets its points.
void score_for(Turn& turn, Ref thing);

}  // namespace stanze::world
