#include "world/proof/system.hpp"

namespace stanze::world::proof {

bool Transition::is_enabled_at(const Valuation& point) const {
    return std::ranges::all_of(guards, [&](const Guard& guard) {
        return std::ranges::binary_search(guard.digits, point[guard.variable]);
    });
}

void Transition::apply_to(Valuation& point) const {
    for (const auto& [variable, digit] : assignments) {
        point[variable] = digit;
    }
}

bool Transition::accepts(Variable variable, Digit digit) const {
    const auto guard = std::ranges::find(guards, variable, &Guard::variable);
    return guard == guards.end() || std::ranges::binary_search(guard->digits, digit);
}

Digit Transition::digit_after(Variable variable, Digit before) const {
    const auto assignment = std::ranges::find(assignments, variable, &Assignment::variable);
    return assignment == assignments.end() ? before : assignment->digit;
}

Involvement involvement_in(const System& system) {
    Involvement involving(system.domains.size());
    for (const Transition& transition : system.transitions) {
        const auto note = [&](Variable variable) {
            if (involving[variable].empty() || involving[variable].back() != &transition) {
                involving[variable].push_back(&transition);
            }
        };
        std::ranges::for_each(transition.guards, note, &Guard::variable);
        std::ranges::for_each(transition.assignments, note, &Assignment::variable);
    }
    return involving;
}

}  // namespace stanze::world::proof
