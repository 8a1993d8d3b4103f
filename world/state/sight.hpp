#pragma once

#include <vector>

#include "world/state/state.hpp"

// These functions say what can be seen, which is also what can be named and reached.
namespace stanze::world {

bool is_night(const State& state);
bool is_lit(const State& state, Ref room);

// A counted thing is in sight if any pile of it is, or a shop that sells it.
bool is_in_sight(const State& state, Ref viewer, Ref what);

// Says whether the holder has some of a counted thing that the viewer can see.
bool shows_some(const State& state, Ref viewer, Ref holder, Ref thing);

// Returns at least the holders for which that is so, beginning with the viewer and the room.
std::vector<Ref> maybe_showing_some(const State& state, Ref viewer, Ref thing);

// Says whether the character carries it, neither hidden nor shut away.
bool is_showing(const State& state, Ref carrier, Ref thing);

// Returns where the exit leads now, or none while it is not there.
Ref destination(const State& state, Ref room, const Exit& exit);

// Returns the things and piles at a place, each followed by those in it, less what is hidden or
// shut away.
std::vector<Ref> things_showing(const State& state, Ref place);
std::vector<Ref> all_in_sight(const State& state, Ref viewer);

}  // namespace stanze::world
