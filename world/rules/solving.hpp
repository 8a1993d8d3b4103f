#pragma once

#include "world/rules/turn.hpp"

namespace stanze::world {

// Completes a goal for the actor as solving it would: its parts in order, each by the effects of a
// rule, an answer or a topic that completes it, whatever their conditions. If that leaves no hint,
// a hidden goal is begun in the same way, and if it leaves no goal open, the game is won.
void solve_goal(Turn& turn, Symbol goal);

}  // namespace stanze::world
