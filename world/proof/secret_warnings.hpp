#pragma once

#include <vector>

#include "world/model/world.hpp"

namespace stanze::world {

// Finds the codes, passwords and answers that a list or a button would give away.
std::vector<Problem> warnings_about_secrets(const World& world);

}  // namespace stanze::world
