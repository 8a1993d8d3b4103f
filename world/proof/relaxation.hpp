#pragma once

#include <limits>
#include <optional>
#include <queue>
#include <vector>

#include "world/proof/system.hpp"

namespace stanze::world::proof {

// A Relaxation is the system as if no value, once had, were ever lost. What can be reached that
// way, and how soon, is quick to work out, and points a search in the right direction.
class Relaxation {
public:
    static constexpr std::size_t never = std::numeric_limits<std::size_t>::max() / 4;

    // It follows the system's steps, until one of the goals is enabled.
    Relaxation(const System& system, const std::vector<const Transition*>& goals);

    // Returns the steps that lead to a goal. If there are none, the real system has none either.
    std::optional<std::vector<const Transition*>> explore(const Valuation& from);

    std::size_t cost_of(Variable variable, Digit digit) const {
        return costs_[first_fact_[variable] + digit];
    }
    std::size_t size() const { return rules_.size(); }

private:
    struct RelaxedStep {
        const Transition* transition;
        bool is_goal;
        std::vector<std::size_t> atoms;
    };

    using Reached = std::pair<std::size_t, std::size_t>;  // It holds a cost and a fact.

    void reach(std::size_t fact, std::size_t cost, std::size_t rule);
    void fire_if_enabled(std::size_t rule);
    std::vector<const Transition*> plan_for(std::size_t goal) const;

    std::vector<std::size_t> first_fact_;  // A fact is a variable with a value.
    std::vector<RelaxedStep> rules_;
    std::vector<std::vector<std::size_t>> atoms_of_fact_;  // An atom is a guard that rules share.
    std::vector<std::vector<std::size_t>> rules_of_atom_;
    // The rest belong to the last exploration.
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> frontier_;
    std::size_t goal_ = never;
    std::vector<std::size_t> atoms_met_;
    std::vector<std::size_t> totals_;
    std::vector<std::size_t> costs_;
    std::vector<std::size_t> rule_for_fact_;
    std::vector<std::size_t> fact_for_atom_;
};

}  // namespace stanze::world::proof
