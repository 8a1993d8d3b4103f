#pragma once

#include <vector>

#include "schema/protocol/event.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

// Arranges what the viewer can do with a thing or a person as the menu that a click on it opens.
std::vector<MenuItem> menu_for(const State& state, Ref viewer, Ref thing,
                               const std::vector<Option>& options);

}  // namespace stanze::world
