#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "world/proof/system.hpp"

namespace stanze::world::proof {

using Plan = std::vector<const Transition*>;

struct SearchGoal {
    std::function<bool(const Valuation&)> is_goal;
    std::vector<const Transition*> landmarks;  // A state in which one is enabled is a goal.
};

// Finds steps from a state to a goal: the fewest if that is quick, and otherwise few.
std::optional<Plan> find_plan(const System& system, const Valuation& from, const SearchGoal& wanted,
                              WorkMeter& meter);

// Finds steps from a state to one of these transitions, which ends the plan.
std::optional<Plan> find_plan_to(const System& system, const Valuation& from, const Plan& endings,
                                 WorkMeter& meter);

// Finds a goal that lies one or two steps, the last of them risky, off the path of another plan.
std::optional<Plan> find_plan_near(const Plan& plan, const System& system, const SearchGoal& wanted,
                                   const std::function<bool(const Transition&)>& is_risky,
                                   WorkMeter& meter);

}  // namespace stanze::world::proof
