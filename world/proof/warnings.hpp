#pragma once

#include <vector>

#include "world/model/world.hpp"

namespace stanze::world {

// Finds the parts of a world that can play no part in it. It may be a draft with faults of its own.
std::vector<Problem> warnings_about(const World& world);

// Finds those among them that would keep a mind from doing what its author wrote.
std::vector<Problem> warnings_about_minds(const World& world);

}  // namespace stanze::world
