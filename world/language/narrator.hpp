#pragma once

#include <vector>

#include "world/game.hpp"
#include "world/rules/turn.hpp"

namespace stanze::world {

// Words a finished turn once for each point of view.
std::vector<Telling> narrate(const Turn& turn);

}  // namespace stanze::world
