#pragma once

#include <optional>

#include "world/proof/scenario.hpp"

namespace stanze::world::proof {

// Most states differ only in where things have been left. This shows, thing by thing, that players
// can always fetch them, and then that they can always win once they have. That takes far less than
// examining every state. If it works, it returns the seconds for which they may have to wait.
std::optional<Value> prove_by_tidying(const System& system, const Scenario& scenario,
                                      bool times_waits, WorkMeter& meter);

}  // namespace stanze::world::proof
