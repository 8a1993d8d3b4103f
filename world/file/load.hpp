#pragma once

#include <string>
#include <vector>

#include "schema/result.hpp"
#include "world/model/problem.hpp"
#include "world/model/world.hpp"

namespace stanze::world {

// A Draft is as much of a world as could be read. With faults it can be inspected but not played.
struct Draft {
    World world;
    std::vector<Problem> faults;
};

Draft read_world(std::string source);

// Returns the world that the text of a world file describes, or all its faults in the file's order.
Result<World, std::vector<Problem>> load_world(std::string source);

}  // namespace stanze::world
