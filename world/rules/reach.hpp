#pragma once

#include <map>

#include "world/state/state.hpp"

// These functions find where players can walk as things stand, with no puzzle to solve on the way.
namespace stanze::world {

// Returns the character who bars the exit, or none.
Ref guard_of(const State& state, Ref room, const Exit& exit);

// It maps each room to one player who can walk there.
using ReachableRooms = std::map<Ref, Ref>;

// Adds the rooms that the player can walk to from this one, by way of rooms that it lacks so far.
void extend_reach(const State& state, Ref player, Ref from, ReachableRooms& reach);

// It goes by those who are playing or, if nobody is, by a newcomer.
ReachableRooms reach_of_players(const State& state);

// Returns this room if they can get there and see, or else a room where one is, or their hands.
Ref place_within_reach(const State& state, Ref room);

}  // namespace stanze::world
