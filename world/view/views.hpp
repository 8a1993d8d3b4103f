#pragma once

#include <vector>

#include "schema/protocol/view.hpp"
#include "world/state/state.hpp"

// These functions give the part of a state that a client may know.
namespace stanze::world {

const std::string& description_of(const State& state, Ref what);
Scene scene_of(const State& state, Ref room);
std::vector<ThingView> things_view(const State& state, Ref place);
std::vector<RoomView> rooms_seen_by(const State& state, Ref character);

}  // namespace stanze::world
