#include "world/proof/safety.hpp"

#include <algorithm>
#include <set>

#include "world/model/lists.hpp"

namespace stanze::world::proof {
namespace {

constexpr std::size_t most_ways_back = 200;
constexpr std::size_t most_gains_tried = 3;

Valuation after(const Transition& step, const std::vector<Variable>& watched, Valuation point) {
    for (std::size_t index = 0; index < watched.size(); ++index) {
        point[index] = step.digit_after(watched[index], point[index]);
    }
    return point;
}

std::vector<ValueChange> changes_between(const Valuation& before, const Valuation& now,
                                         const std::vector<Variable>& watched) {
    std::vector<ValueChange> changes;
    for (std::size_t index = 0; index < watched.size(); ++index) {
        if (before[index] != now[index]) {
            changes.push_back({watched[index], before[index], now[index]});
        }
    }
    return changes;
}

// Changes are a gain if any play from a state can be matched, step for step, in a copy that has
// them. A flag that only opens doors is a gain, even if the key that set it is gone. The copy has
// each new value where the original has the old one or, if nothing can change the new value, any.
class Imitation {
public:
    Imitation(const std::vector<ValueChange>& changes, const Involvement& involving)
        : changes_(changes) {
        for (const ValueChange& change : changes) {
            const auto& transitions = involving[change.variable];
            variables_.push_back(change.variable);
            involved_.insert(transitions.begin(), transitions.end());
            is_final_.push_back(std::ranges::all_of(transitions, [&](const Transition* any) {
                return !any->accepts(change.variable, change.to) ||
                       any->digit_after(change.variable, change.to) == change.to;
            }));
        }
    }

    bool always_works(const Invariants& invariants) const {
        return std::ranges::all_of(involved_, [&](const Transition* original) {
            const Knowledge known = invariants.given(original->guards);
            return known.holds_in_each_case(variables_, [&](const Valuation& before) {
                return can_match(*original, known, before);
            });
        });
    }

private:
    Valuation copy_of(Valuation point) const {
        for (std::size_t index = 0; index < point.size(); ++index) {
            if (is_final_[index] || point[index] == changes_[index].from) {
                point[index] = changes_[index].to;
            }
        }
        return point;
    }

    std::vector<Assignment> other_effects(const Transition& transition) const {
        return filtered(transition.assignments, [&](const Assignment& set) {
            return std::ranges::count(variables_, set.variable) == 0;
        });
    }

    bool can_match(const Transition& original, Knowledge known, const Valuation& before) const {
        const Valuation from = copy_of(before);
        const Valuation to = copy_of(after(original, variables_, before));
        const std::vector<Assignment> effects = other_effects(original);
        if (original.kind == Transition::Kind::step && effects.empty() && from == to) {
            return true;
        }
        for (std::size_t index = 0; index < from.size(); ++index) {
            known.fix(variables_[index], from[index]);
        }
        const auto alike = filtered(involved_, [&](const Transition* any) {
            return any->kind == original.kind && known.may_enable(*any) &&
                   after(*any, variables_, from) == to && other_effects(*any) == effects;
        });
        return known.must_enable_one(alike);
    }

    const std::vector<ValueChange>& changes_;
    std::vector<Variable> variables_;
    std::vector<bool> is_final_;
    std::set<const Transition*> involved_;
};

}  // namespace

Safety::Safety(const System& system, WorkMeter& meter)
    : meter_(meter), invariants_(system, meter), involving_(involvement_in(system)) {}

bool Safety::is_safe(const Transition& step) {
    const auto [verdict, is_new] = safe_.try_emplace(&step);
    if (is_new) {
        meter_.count(16);
        const Knowledge known = invariants_.given(step.guards);
        const std::vector<Variable> watched = to_watch(step, known);
        verdict->second = known.holds_in_each_case(
            watched, [&](const Valuation& before) { return is_safe_from(step, watched, before); });
    }
    return verdict->second;
}

// It watches what the step changes and, if their values are known, what it asks about and what
// others change along with that: locking a door also closes it.
std::vector<Variable> Safety::to_watch(const Transition& step, const Knowledge& known) const {
    std::set<Variable> related;
    for (const Guard& guard : step.guards) {
        related.insert(guard.variable);
    }
    for (const Assignment& assignment : step.assignments) {
        for (const Transition* other : involving_[assignment.variable]) {
            if (std::ranges::count(other->assignments, assignment.variable, &Assignment::variable) >
                0) {
                std::ranges::transform(other->assignments, std::inserter(related, related.end()),
                                       &Assignment::variable);
            }
        }
    }
    std::erase_if(related, [&](Variable variable) {
        return known.digits_of(variable).size() != 1 &&
               std::ranges::count(step.assignments, variable, &Assignment::variable) == 0;
    });
    return {related.begin(), related.end()};
}

// Looks for a way back by steps that are sure to be possible, and change only what is watched.
bool Safety::is_safe_from(const Transition& step, const std::vector<Variable>& watched,
                          const Valuation& before) {
    std::vector<Guard> guards = step.guards;
    for (std::size_t index = 0; index < watched.size(); ++index) {
        guards.push_back({watched[index], {before[index]}});
    }
    Knowledge known = invariants_.given(guards);
    std::vector<Valuation> points{after(step, watched, before)};
    if (points.front() == before || !known.may_enable(step)) {
        return true;
    }
    std::vector<std::vector<ValueChange>> candidates;
    for (std::size_t next = 0; next < std::min(points.size(), most_ways_back); ++next) {
        candidates.push_back(changes_between(before, points[next], watched));
        for (std::size_t index = 0; index < watched.size(); ++index) {
            known.fix(watched[index], points[next][index]);
        }
        for (const auto& [assignments, alike] : steps_within(watched)) {
            if (!known.must_enable_one(alike)) {
                continue;
            }
            Valuation reached = after(*alike.front(), watched, points[next]);
            if (reached == before) {
                return true;
            }
            if (std::ranges::count(points, reached) == 0) {
                points.push_back(std::move(reached));
            }
        }
        meter_.count(1 + steps_within(watched).size());
    }
    return is_any_a_gain(std::move(candidates));
}

const Safety::Outcomes& Safety::steps_within(const std::vector<Variable>& watched) {
    const auto [outcomes, is_new] = steps_within_.try_emplace(watched);
    const auto is_watched = [&](const Assignment& set) {
        return std::ranges::binary_search(watched, set.variable);
    };
    for (const Variable variable : is_new ? watched : std::vector<Variable>{}) {
        for (const Transition* step : involving_[variable]) {
            if (step->kind == Transition::Kind::step &&
                step->assignments.front().variable == variable &&
                std::ranges::all_of(step->assignments, is_watched)) {
                outcomes->second[step->assignments].push_back(step);
            }
        }
    }
    return outcomes->second;
}

bool Safety::is_any_a_gain(std::vector<std::vector<ValueChange>> candidates) {
    std::ranges::stable_sort(candidates, {}, &std::vector<ValueChange>::size);
    candidates.resize(std::min(candidates.size(), most_gains_tried));
    return std::ranges::any_of(candidates, [&](const std::vector<ValueChange>& changes) {
        const auto [verdict, is_new] = gains_.try_emplace(changes);
        if (is_new) {
            meter_.count(8 * involving_[changes.front().variable].size());
            verdict->second = Imitation(changes, involving_).always_works(invariants_);
        }
        return verdict->second;
    });
}

}  // namespace stanze::world::proof
