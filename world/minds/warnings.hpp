#pragma once

#include <vector>

#include "world/model/world.hpp"

namespace stanze::world {

// What would keep a mind from doing what its author wrote.
std::vector<Problem> warnings_about_minds(const World& world);

}  // namespace stanze::world
