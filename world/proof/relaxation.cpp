#include "world/proof/relaxation.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace stanze::world::proof {

Relaxation::Relaxation(const System& system, const std::vector<const Transition*>& goals) {
    for (const Domain& domain : system.domains) {
        first_fact_.push_back(atoms_of_fact_.size());
        atoms_of_fact_.resize(atoms_of_fact_.size() + domain.values.size());
    }
    std::map<Guard, std::size_t> atoms;
    const auto add = [&](const Transition& transition, bool is_goal) {
        RelaxedStep& rule = rules_.emplace_back(RelaxedStep{&transition, is_goal});
        for (const Guard& guard : transition.guards) {
            const auto [atom, is_new] = atoms.try_emplace(guard, atoms.size());
            if (is_new) {
                rules_of_atom_.emplace_back();
                for (const Digit digit : guard.digits) {
                    atoms_of_fact_[first_fact_[guard.variable] + digit].push_back(atom->second);
                }
            }
            rule.atoms.push_back(atom->second);
            rules_of_atom_[atom->second].push_back(rules_.size() - 1);
        }
    };
    for (const Transition* goal : goals) {
        add(*goal, true);
    }
    for (const Transition& transition : system.transitions) {
        if (transition.kind == Transition::Kind::step) {
            add(transition, false);
        }
    }
}

// This is Dijkstra's algorithm, in which a step costs one more than all that it needs together.
std::optional<std::vector<const Transition*>> Relaxation::explore(const Valuation& from) {
    frontier_ = {};
    costs_.assign(atoms_of_fact_.size(), never);
    rule_for_fact_.assign(atoms_of_fact_.size(), never);
    fact_for_atom_.assign(rules_of_atom_.size(), never);
    atoms_met_.assign(rules_.size(), 0);
    totals_.assign(rules_.size(), 1);
    goal_ = never;
    for (Variable variable = 0; variable < from.size(); ++variable) {
        reach(first_fact_[variable] + from[variable], 0, never);
    }
    for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
        fire_if_enabled(rule);
    }
    while (!frontier_.empty() && goal_ == never) {
        const auto [cost, fact] = frontier_.top();
        frontier_.pop();
        for (const std::size_t atom : atoms_of_fact_[fact]) {
            if (fact_for_atom_[atom] != never) {
                continue;
            }
            fact_for_atom_[atom] = fact;
            for (const std::size_t rule : rules_of_atom_[atom]) {
                totals_[rule] = std::min(totals_[rule] + cost, never - 1);
                ++atoms_met_[rule];
                fire_if_enabled(rule);
            }
        }
    }
    return goal_ == never ? std::nullopt : std::optional(plan_for(goal_));
}

void Relaxation::reach(std::size_t fact, std::size_t cost, std::size_t rule) {
    if (cost < costs_[fact]) {
        costs_[fact] = cost;
        rule_for_fact_[fact] = rule;
        frontier_.emplace(cost, fact);
    }
}

void Relaxation::fire_if_enabled(std::size_t rule) {
    if (atoms_met_[rule] < rules_[rule].atoms.size()) {
        return;
    }
    if (rules_[rule].is_goal) {
        goal_ = std::min(goal_, rule);
    }
    for (const auto& [variable, digit] : rules_[rule].transition->assignments) {
        reach(first_fact_[variable] + digit, totals_[rule], rule);
    }
}

std::vector<const Transition*> Relaxation::plan_for(std::size_t goal) const {
    std::vector<const Transition*> plan;
    std::set<std::size_t> included;
    for (std::vector waiting{goal}; !waiting.empty();) {
        const RelaxedStep& rule = rules_[waiting.back()];
        waiting.pop_back();
        for (const std::size_t atom : rule.atoms) {
            if (const std::size_t cause = rule_for_fact_[fact_for_atom_[atom]];
                cause != never && included.insert(cause).second) {
                plan.push_back(rules_[cause].transition);
                waiting.push_back(cause);
            }
        }
    }
    return plan;
}

}  // namespace stanze::world::proof
