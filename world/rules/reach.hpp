#pragma once

#include <map>

#include "world/state/state.hpp"

namespace stanze::world {

// Where players can walk to as things stand, with no puzzle to solve on the way.

// The character who bars the exit, or none.
Ref guard_of(const State& state, Ref room, const Exit& exit);

// By room, one who can walk there.
using ReachableRooms = std::map<Ref, Ref>;

// Adds the rooms that the player can walk to from this one, by way of rooms that it lacks so far.
void extend_reach(const State& state, Ref player, Ref from, ReachableRooms& reach);

// That of those who are playing or, if nobody is, that of a newcomer.
ReachableRooms reach_of_players(const State& state);

// This room if they can get there and see, or else a room where one of them is, or their hands.
Ref place_within_reach(const State& state, Ref room);

}  // namespace stanze::world
