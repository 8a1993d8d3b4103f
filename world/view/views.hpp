#pragma once

#include <vector>

#include "schema/protocol/view.hpp"
#include "world/state/state.hpp"

// These functions give the part of a state that a client may know.
namespace stanze::world {

Scene scene_of(const State& state, Ref room);
std::vector<ThingView> things_view(const State& state, Ref place);
std::vector<RoomView> rooms_seen_by(const State& state, Ref character);

// Returns nothing if it would be empty.
Boxed<Overlay> overlay_for(const State& state, Ref player, bool clock_runs);

}  // namespace stanze::world
