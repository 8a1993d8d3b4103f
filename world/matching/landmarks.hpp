#pragma once

#include <string_view>
#include <vector>

#include "world/model/directions.hpp"
#include "world/model/names.hpp"
#include "world/state/state.hpp"

// These functions find a room's exits by what their names and the author's prose say of them.
namespace stanze::world {

using Exits = std::vector<const Exit*>;

// Returns those that are there now.
Exits exits_of(const State& state, Ref room);

// Returns up or down, or else null. A "spiral staircase" leads up if the way back leads down.
const Direction* slope_of(const State& state, Ref room, const Exit& exit);

// "staircase" and "Treppe" name a part of "spiral staircase" and "Wendeltreppe".
Exits exits_partly_called(const State& state, Ref room, WordSpan name);

// The prose is an author's original. It gives east for "shed" in "a path goes east to a shed". With
// no name, it gives every exit that the prose speaks of.
Exits exits_in_prose(const State& state, Ref viewer, Ref room, const std::string& prose,
                     WordSpan name);

}  // namespace stanze::world
