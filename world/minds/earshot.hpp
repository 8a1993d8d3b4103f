#pragma once

#include <vector>

#include "world/outcome.hpp"
#include "world/state/state.hpp"

// These functions address the events that only the minds of NPCs are told.
namespace stanze::world {

// It goes to those in the room or, with none, to all.
Notification for_minds(const State& state, Ref room, Event event);

// A player's speech, a fight and whatever stirs a room all carry to the NPCs next door.
void add_what_is_overheard(const State& state, std::vector<Notification>& notifications);

}  // namespace stanze::world
