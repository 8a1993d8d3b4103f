#pragma once

#include "world/rules/turn.hpp"

namespace stanze::world {

// Performs the action as the player meant it: with the taking, unlocking and opening that it needs
// first, or as the verb that fits where theirs does nothing. An action that works is left as it is.
Tried carry_out(Turn& turn, const Action& action);

}  // namespace stanze::world
