#include <algorithm>
#include <set>

#include "world/proof/safety.hpp"

namespace stanze::world::proof {
namespace {

// The copy of a game differs from the original only in the shifted variables: it has each shift's
// new value where the original has the old one or, if nothing can change the new value, any.
class Imitation {
public:
    Imitation(const std::vector<ValueChange>& shifts, const Involvement& involving)
        : shifts_(shifts) {
        for (const ValueChange& shift : shifts) {
            const auto& transitions = involving[shift.variable];
            variables_.push_back(shift.variable);
            involved_.insert(transitions.begin(), transitions.end());
            is_final_.push_back(std::ranges::all_of(transitions, [&](const Transition* any) {
                return !any->accepts(shift.variable, shift.to) ||
                       any->digit_after(shift.variable, shift.to) == shift.to;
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
            if (is_final_[index] || point[index] == shifts_[index].from) {
                point[index] = shifts_[index].to;
            }
        }
        return point;
    }

    Valuation after(const Transition& transition, Valuation point) const {
        for (std::size_t index = 0; index < point.size(); ++index) {
            point[index] = transition.digit_after(variables_[index], point[index]);
        }
        return point;
    }

    std::vector<Assignment> other_effects(const Transition& transition) const {
        std::vector<Assignment> others = transition.assignments;
        std::erase_if(others, [&](const Assignment& set) {
            return std::ranges::count(variables_, set.variable) > 0;
        });
        return others;
    }

    bool can_match(const Transition& original, Knowledge known, const Valuation& before) const {
        const Valuation from = copy_of(before);
        const Valuation to = copy_of(after(original, before));
        const std::vector<Assignment> effects = other_effects(original);
        if (original.kind == Transition::Kind::step && effects.empty() && from == to) {
            return true;
        }
        for (std::size_t index = 0; index < from.size(); ++index) {
            known.fix(variables_[index], from[index]);
        }
        std::vector<const Transition*> alike;
        std::ranges::copy_if(involved_, std::back_inserter(alike), [&](const Transition* any) {
            return any->kind == original.kind && known.may_enable(*any) &&
                   after(*any, from) == to && other_effects(*any) == effects;
        });
        return known.must_enable_one(alike);
    }

    const std::vector<ValueChange>& shifts_;
    std::vector<Variable> variables_;
    std::vector<bool> is_final_;
    std::set<const Transition*> involved_;
};

}  // namespace

bool is_gain(const std::vector<ValueChange>& shifts, const Involvement& involving,
             const Invariants& invariants) {
    return Imitation(shifts, involving).always_works(invariants);
}

}  // namespace stanze::world::proof
