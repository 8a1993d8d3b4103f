#pragma once

#include "world/rules/turn.hpp"

namespace stanze::world {

// Begins the game again: for all or, with personal puzzles, for the turn's actor.
void reset_world(Turn& turn);

}  // namespace stanze::world
