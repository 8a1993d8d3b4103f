#pragma once

#include <string>
#include <vector>

#include "world/model/world.hpp"

namespace stanze::editor {

// A Puzzle is a box in the chart: something that players do which needs, or is needed by, another.
struct Puzzle {
    std::string label;  // It is empty for a rule, which has its own sentence.
    world::SourcePosition place;
    bool wins = false;
    std::vector<std::size_t> needs;  // Each may bring about something that it asks for.
    std::size_t stage = 0;           // It is past those of all that it needs, but for circles.
};

// The chart is read off the rules, so there is one even for a world that cannot be won.
std::vector<Puzzle> puzzles_of(const world::World& world);

}  // namespace stanze::editor
