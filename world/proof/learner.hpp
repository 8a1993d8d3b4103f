#pragma once

#include <set>

#include "world/proof/scenario.hpp"
#include "world/proof/system.hpp"

namespace stanze::world::proof {

struct Lesson {
    System system;
    std::set<Cell> wide;  // These have more values than could be followed.
};

// Runs each move through the real rules, once for every way in which the questions that they ask of
// the state can be answered, and notes what each run asked and changed.
Lesson learn(const Scenario& scenario, WorkMeter& meter);

}  // namespace stanze::world::proof
