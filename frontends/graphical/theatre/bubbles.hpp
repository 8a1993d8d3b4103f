#pragma once

#include <optional>
#include <vector>

#include "frontends/graphical/shapes.hpp"

namespace stanze::graphical {

// The free place nearest to the one that is wished for; nothing if the stage is full.
std::optional<Box> free_place(const Box& wish, const std::vector<Box>& taken);

}  // namespace stanze::graphical
