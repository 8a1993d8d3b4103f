#pragma once

#include <set>
#include <vector>

#include "frontends/graphical/shapes.hpp"

namespace stanze::graphical {

// The corners of the line between two rooms of a grid, in cells, the same in both directions. It
// passes under no other room, which would then seem to be joined to them. A room may fill up to
// `room_fill` of its cell.
std::vector<Vec> way_between(Point from, Point to, const std::set<Point>& rooms);

inline constexpr Vec room_fill{0.85, 0.66};

}  // namespace stanze::graphical
