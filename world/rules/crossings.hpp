#pragma once

#include "world/rules/turn.hpp"

// These functions make traps and barriers of the regions that have a crossing. They go by what a
// command names and not by where anybody stands, so typing and clicking come to the same.
namespace stanze::world {

// Returns the region that keeps the character from the exit now, or none.
Ref barrier_across(const State& state, Ref who, Ref room, const Exit& exit);

bool is_barred_from(const State& state, Ref who, Ref region);
Tried refusal_at(const State& state, Ref barrier);

// The actor goes through the regions that lie across the way of an action, whose thing and target
// are those that will be touched. Returns false if a rule has stopped them on the way.
Result<bool, Refusal> cross_on_the_way(Turn& turn, const Action& action);

}  // namespace stanze::world
