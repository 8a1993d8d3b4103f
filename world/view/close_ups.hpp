#pragma once

#include <optional>

#include "schema/protocol/overlay.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

// The thing must have a close-up.
CloseUpView view_of_close_up(const State& state, Ref viewer, Ref thing);

// Returns the one that the player has before their eyes, if any.
std::optional<CloseUpView> close_up_for(const State& state, Ref player);

}  // namespace stanze::world
