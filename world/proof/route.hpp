#pragma once

#include <string>
#include <vector>

#include "world/proof/moves.hpp"

namespace stanze::world::proof {

// A Route is a series of typed lines that has been played, and the game as they left it.
struct Route {
    std::vector<std::string> lines;
    State state;
    Turn::Ending ending = Turn::Ending::open;
};

// Brings in the first player, whose lines have no prefix, and then p2, p3 and so on.
Route gather_players(const World& world, Value count);

// Words each move as a line, and plays that line through the parser.
Route follow(Route route, const std::vector<const Move*>& moves);

}  // namespace stanze::world::proof
