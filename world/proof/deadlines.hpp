#pragma once

#include <set>

#include "world/proof/scenario.hpp"

namespace stanze::world::proof {

// A deadline is a clock that can end the game. The proof is of players who beat them all. These
// sets hold indexes into the scenario's clocks.
struct Deadlines {
    std::set<std::size_t> clocks;
    std::set<std::size_t> causes;  // An ending, a deadline's included, can depend on these.
    bool have_last_moments = false;
};

// Removes the endings that the clock brings. A step that starts a wait for one becomes generous.
Deadlines take_out_deadlines(System& system, const Scenario& scenario);

}  // namespace stanze::world::proof
