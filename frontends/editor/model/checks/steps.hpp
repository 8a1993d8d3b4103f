#pragma once

#include <string>
#include <vector>

#include "world/model/world.hpp"

namespace stanze::editor {

// Something that can happen in a world, by the cells that it asks about and those that it changes.
struct ChartStep {
    using Facts = std::vector<std::pair<world::Cell, world::Range>>;

    std::string label;
    world::Place place;
    Facts needs;
    Facts gives;
    bool wins = false;
};

// Rules, lines of dialogue, goals, and what things and exits do by themselves.
std::vector<ChartStep> steps_of(const world::World& world);

}  // namespace stanze::editor
