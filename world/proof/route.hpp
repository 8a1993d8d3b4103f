#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "world/proof/planner.hpp"
#include "world/proof/scenario.hpp"

namespace stanze::world::proof {

// A Route is a series of typed lines that has been played, and the game as they left it.
struct Route {
    std::vector<std::string> lines;
    State state;
    unsigned seed = 0;
    std::string answer;  // The last line printed this.
    Valuation before;    // These are the states on either side of its step.
    Valuation after;
    const Move* last_move = nullptr;
};

// A route ends in a state that is a goal or, with no such test, as the game ends in this way.
struct Destination {
    std::function<std::optional<Plan>(const Valuation&)> plan_from;
    std::function<bool(const Valuation&)> is_goal;
    Turn::Ending ending = Turn::Ending::open;
};

// Plays a plan in a real game, and plans anew whenever luck or the clock has other ideas. If the
// luck is never right, it tries the next seed.
std::optional<Route> find_route(const Scenario& scenario, const System& system,
                                const Destination& destination, WorkMeter& meter);

// Returns a game that has just started.
Route gather_players(const World& world, Value count);

}  // namespace stanze::world::proof
