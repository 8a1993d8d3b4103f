#pragma once

#include <optional>

#include "world/model/world.hpp"

namespace stanze::world {

// None for a character with no mind.
std::optional<Briefing> briefing_for(const World& world, Ref body);

}  // namespace stanze::world
