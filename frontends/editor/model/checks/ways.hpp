#pragma once

#include "frontends/editor/model/checks/steps.hpp"

namespace stanze::editor::chart {

// Returns a step for each obstacle on the way to a room, which gives all the rooms behind it.
std::vector<ChartStep> ways_of(const world::World& world);

}  // namespace stanze::editor::chart
