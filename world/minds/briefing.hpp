#pragma once

#include <optional>

#include "world/model/world.hpp"

namespace stanze::world {

// Returns all that a mind is told of itself and its world, or nothing for a character with no mind.
std::optional<Briefing> briefing_for(const World& world, Ref body);

}  // namespace stanze::world
