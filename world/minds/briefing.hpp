#pragma once

#include <optional>

#include "world/model/world.hpp"

namespace stanze::world {

// For a character with a mind. An amenity that starts off stage may turn up anywhere.
bool is_within_reach(const World& world, Ref body, const Amenity& amenity);

// None for a character with no mind.
std::optional<Briefing> briefing_for(const World& world, Ref body);

}  // namespace stanze::world
