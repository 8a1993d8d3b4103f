#pragma once

#include <string>
#include <vector>

#include "world/model/world.hpp"

namespace stanze::editor {

// Something that players do on which another such thing depends, or that depends on one.
struct Puzzle {
    std::string label;  // Empty for a rule, which has its own sentence.
    world::Place place;
    bool wins = false;
    std::vector<std::size_t> needs;  // Any of which may bring about something that it asks for.
    std::size_t stage = 0;           // Past those of all that it needs, but for circles.
};

// Read off the rules, so it is there for a world that cannot be won, too.
std::vector<Puzzle> puzzles_of(const world::World& world);

}  // namespace stanze::editor
