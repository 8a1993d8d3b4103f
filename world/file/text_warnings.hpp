#pragma once

#include <vector>

#include "world/file/document.hpp"
#include "world/model/world.hpp"

namespace stanze::world {

// Finds the placeholders that name nothing, and own wording that can never be read. The world must
// have been read from that document.
std::vector<Problem> warnings_about_texts(const World& world, const Node& root);

}  // namespace stanze::world
