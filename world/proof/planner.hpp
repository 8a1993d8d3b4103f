#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "world/proof/system.hpp"

namespace stanze::world::proof {

using Plan = std::vector<const Transition*>;

struct SearchGoal {
    std::function<bool(const Valuation&)> is_goal;
    std::vector<const Transition*> landmarks;  // Where any of these is enabled is a goal.
};

// Steps from the first state to a goal: the fewest, if that is quickly found, and otherwise few.
std::optional<Plan> find_plan(const System& system, const SearchGoal& search, WorkMeter& meter);

// Steps to a goal that lies one or two steps, the last of them risky, off the path of another plan.
std::optional<Plan> find_plan_near(const Plan& plan, const System& system, const SearchGoal& search,
                                   const std::function<bool(const Transition&)>& is_risky,
                                   WorkMeter& meter);

}  // namespace stanze::world::proof
