#pragma once

#include <optional>
#include <vector>

#include "world/model/world.hpp"

namespace stanze::world {

// None for a character with no mind.
std::optional<Briefing> briefing_for(const World& world, Ref body);

// What minds are written to do, and cannot.
std::vector<Problem> warnings_about_minds(const World& world);

}  // namespace stanze::world
