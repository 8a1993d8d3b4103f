#pragma once

#include "world/state/state.hpp"

// Where things and people are within a room. No condition can ask, so the proof need not know.
namespace stanze::world {

// A point as a cell's value, which is never 0.
Value packed(Point point);
Point unpacked(Value value);

const Scenery& scenery_of(const World& world, Ref room);
const Floor& floor_of(const State& state, Ref room);
Portal portal_of(const State& state, Ref room, const Exit& exit);

// Null if it has none in this room, or has been moved from it.
const Spot* spot_of(const State& state, Ref room, Ref what);

// Of what is in the room, or in a thing there, or one of its doors.
Point position_of(const State& state, Ref room, Ref what);

// Where somebody stops, to do something to it.
Point stand_by(const State& state, Ref room, Ref what, Ref who);

// A character's own spot, or else a few steps into the room, and not in front of anybody.
Point place_to_arrive(const State& state, Ref room, Ref who, Point entrance);
Point place_to_drop(const State& state, Ref thing, Ref carrier);

// The same through restarts; 1 for the first player.
std::uint32_t number_of(const State& state, Ref character);

}  // namespace stanze::world
