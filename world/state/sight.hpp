#pragma once

#include <vector>

#include "world/state/state.hpp"

// What can be seen, and so named and reached.
namespace stanze::world {

bool is_night(const State& state);
bool is_lit(const State& state, Ref room);
bool is_in_sight(const State& state, Ref viewer, Ref what);

// Whether the character carries it, neither hidden nor shut away.
bool is_showing(const State& state, Ref carrier, Ref thing);

// Where the exit leads now; none while it is not there.
Ref destination(const State& state, Ref room, const Exit& exit);

// The things at a place, each followed by those that it holds, less what is hidden or shut away.
std::vector<Ref> things_showing(const State& state, Ref place);
std::vector<Ref> all_in_sight(const State& state, Ref viewer);

}  // namespace stanze::world
