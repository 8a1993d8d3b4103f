#pragma once

#include <vector>

#include "world/state/state.hpp"

// These functions say what can be seen, which is also what can be named and reached.
namespace stanze::world {

bool is_night(const State& state);
bool is_lit(const State& state, Ref room);
bool is_in_sight(const State& state, Ref viewer, Ref what);

// Says whether the character carries it, neither hidden nor shut away.
bool is_showing(const State& state, Ref carrier, Ref thing);

// Returns where the exit leads now, or none while it is not there.
Ref destination(const State& state, Ref room, const Exit& exit);

// Returns the things at a place, each followed by those in it, less what is hidden or shut away.
std::vector<Ref> things_showing(const State& state, Ref place);
std::vector<Ref> all_in_sight(const State& state, Ref viewer);

}  // namespace stanze::world
