#pragma once

#include <string>
#include <vector>

#include "world/model/world.hpp"

namespace stanze::editor {

// A ChartStep is something that can happen, with the cells that it asks about and those it changes.
struct ChartStep {
    using Facts = std::vector<std::pair<world::Cell, world::Range>>;

    std::string label;
    world::SourcePosition place;
    Facts needs;
    Facts gives;
    bool wins = false;
};

// Returns the rules, lines of dialogue and goals, and what things and exits do by themselves.
std::vector<ChartStep> steps_of(const world::World& world);

}  // namespace stanze::editor
