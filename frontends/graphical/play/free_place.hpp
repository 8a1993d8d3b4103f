#pragma once

#include <optional>
#include <vector>

#include "frontends/graphical/basics/shapes.hpp"

namespace stanze::graphical {

// Returns the free place nearest to the one that is wished for, or nothing if the bounds are full.
std::optional<Box> free_place(const Box& wish, const std::vector<Box>& taken,
                              const Box& bounds = scene_area);

}  // namespace stanze::graphical
