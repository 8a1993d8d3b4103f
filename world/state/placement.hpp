#pragma once

#include "world/state/state.hpp"

// These functions say where things and people stand within a room. No condition can ask about that,
// so the proof need not know.
namespace stanze::world {

// These convert between a point and a cell's value, which is never 0.
Value packed(Point point);
Point unpacked(Value value);

const Scenery& scenery_of(const World& world, Ref room);
const Floor& floor_of(const State& state, Ref room);
ExitArea exit_area_of(const State& state, Ref room, const Exit& exit);

// Returns null if it has none in this room, or has been moved from it.
const Spot* spot_of(const State& state, Ref room, Ref what);

// It must be in the room, or in a thing there, or one of the room's doors.
Point position_of(const State& state, Ref room, Ref what);

// Returns where somebody stops in order to do something to it.
Point stand_by(const State& state, Ref room, Ref what, Ref who);

// Returns a character's own spot, or else one a few steps into the room that hides nobody.
Point place_to_arrive(const State& state, Ref room, Ref who, Point entrance);
Point place_to_drop(const State& state, Ref thing, Ref carrier);

// The number outlasts a restart. The first player has 1.
std::uint32_t number_of(const State& state, Ref character);

}  // namespace stanze::world
