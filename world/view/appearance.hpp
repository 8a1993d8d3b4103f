#pragma once

#include "schema/protocol/view.hpp"
#include "world/state/state.hpp"

// These functions say how a room and those in it look just now.
namespace stanze::world {

Backdrop backdrop_of(const State& state, Ref room);
PersonView view_of_person(const State& state, Ref person);

// The place is the room that the thing shows in, or whoever carries it.
ThingView view_of_thing(const State& state, Ref place, Ref thing);

}  // namespace stanze::world
