#pragma once

#include "world/rules/turn.hpp"

namespace stanze::world {

// Checks the action, then runs the rule that takes it or else its verb's usual behaviour. Every
// change that a player can make is made by a series of these, which is what the proof relies on.
Tried perform(Turn& turn, const Action& action);

}  // namespace stanze::world
