#pragma once

#include "world/rules/turn.hpp"

namespace stanze::world {

// Performs the action as the player meant it. If it is refused, this takes the first steps that
// the verb's row allows, and tries again. If it comes to nothing, as with `cannot`,
// this tries the verb that fits. An action that works is left as it is.
Tried carry_out(Turn& turn, const Action& action);

}  // namespace stanze::world
