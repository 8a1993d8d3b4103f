#pragma once

#include "world/rules/turn.hpp"

namespace stanze::world {

// Performs the action as the player meant it. If it is refused, this takes the first steps that
// the verb's row allows, and tries again. If it comes to nothing, as with `cannot`,
// this tries the verb that fits. An action that works is left as it is. What is left gets the
// stock answer of an everyday verb, if it has one.
Tried carry_out(Turn& turn, const Action& action);

// This gives no stock answers, which are not worth a place in a menu.
Tried carry_out_in_earnest(Turn& turn, const Action& action);

// This takes the first steps, but tries no other verb.
Tried with_first_steps(Turn& turn, const Action& action);

}  // namespace stanze::world
