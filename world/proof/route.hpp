#pragma once

#include <string>
#include <vector>

#include "world/proof/moves.hpp"

namespace stanze::world::proof {

struct Route {
    std::vector<std::string> lines;
    State state;  // After them.
    Turn::Ending ending = Turn::Ending::open;
};

// The first player, whose lines have no prefix, and then p2, p3 and so on.
Route gather_players(const World& world, Value count);

// Words each move as a line, and plays that line through the parser.
Route follow(Route route, const std::vector<const Move*>& moves);

}  // namespace stanze::world::proof
