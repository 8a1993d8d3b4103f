#pragma once

#include <vector>

#include "world/rules/turn.hpp"

namespace stanze::world {

// All that the actor can see, and so can name.
std::vector<Ref> in_sight_of(const State& state, Ref actor);

// Checks the action, then runs the rule that takes it or else its verb's usual behaviour.
void perform(Turn& turn, const Action& action);

}  // namespace stanze::world
