#pragma once

#include <functional>
#include <set>

#include "world/proof/scenario.hpp"
#include "world/proof/system.hpp"

namespace stanze::world::proof {

struct Lesson {
    System system;
    std::set<Cell> wide;   // These have more values than could be followed.
    bool is_whole = true;  // Otherwise the work was stopped, and this is what was known by then.
};

// Runs each move through the real rules, once for every way in which the questions that they ask of
// the state can be answered, and notes what each run asked and changed.
// If that takes long, `glance` is shown now and then what is known so far.
Lesson learn(const Scenario& scenario, WorkMeter& meter, const std::function<void(System)>& glance);

}  // namespace stanze::world::proof
