#pragma once

#include "schema/protocol/view.hpp"
#include "world/state/state.hpp"

// How a room and those in it look just now.
namespace stanze::world {

Backdrop backdrop_of(const State& state, Ref room);
PersonView view_of_person(const State& state, Ref person);

// As it shows in a room, or among what somebody carries.
ThingView view_of_thing(const State& state, Ref place, Ref thing);

}  // namespace stanze::world
