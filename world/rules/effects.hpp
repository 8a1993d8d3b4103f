#pragma once

#include "world/rules/turn.hpp"

namespace stanze::world {

void run_rule(Turn& turn, const Rule& rule, const Action& action);

}  // namespace stanze::world
