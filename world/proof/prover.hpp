#pragma once

#include <optional>

#include "world/proof/proof.hpp"
#include "world/proof/scenario.hpp"

namespace stanze::world::proof {

// A Finding is the proof of one scenario.
struct Finding {
    Proof proof;
    bool has_deadlines = false;
    bool depends_on_what_is_shared = false;

    // This much detail may decide what is undecided, or show that things are worse than they seem:
    // that the waits do not fit before a deadline, or that a game with a dead end cannot be won.
    std::optional<Resolution> closer_look;
};

// This is what there is to say if a proof is stopped.
struct Interim {
    std::vector<ProofNote> largest_parts;
    std::vector<std::string> winning_route;
    unsigned seed = 0;
};

// Without `wants_route`, a sound verdict may come with no winning route.
Finding examine(const Scenario& scenario, bool wants_route, WorkMeter& meter, Interim& interim);

}  // namespace stanze::world::proof
