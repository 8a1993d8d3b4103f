#pragma once

#include <string>
#include <vector>

#include "schema/result.hpp"
#include "world/file/problem.hpp"
#include "world/model/world.hpp"

namespace stanze::world {

// The world that the text of a world file describes, or all its faults in the file's order.
Result<World, std::vector<Problem>> load_world(std::string source);

}  // namespace stanze::world
