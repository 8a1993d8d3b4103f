#include <algorithm>
#include <map>

#include "world/proof/reduce.hpp"

namespace stanze::world::proof {
namespace {

// Where a player stands says something about the rest, such as that a gate has been opened.
std::vector<Guard> guards_implied(const Knowledge& known, const Knowledge& without_others,
                                  const std::vector<Guard>& own,
                                  const std::vector<bool>& is_hidden) {
    std::vector<Guard> guards;
    for (Variable variable = 0; variable < is_hidden.size(); ++variable) {
        std::vector<Digit> digits = known.digits_of(variable);
        if (!is_hidden[variable] && (std::ranges::count(own, variable, &Guard::variable) > 0 ||
                                     digits != without_others.digits_of(variable))) {
            guards.push_back({variable, std::move(digits)});
        }
    }
    return guards;
}

}  // namespace

System as_seen_by(Ref player, const System& system, const Scenario& scenario, WorkMeter& meter) {
    System seen{system.domains};
    std::vector<bool> is_hidden;
    for (Domain& domain : seen.domains) {
        is_hidden.push_back(domain.cell.subject != player &&
                            scenario.start.is_player(domain.cell.subject));
        domain.values.resize(is_hidden.back() ? 1 : domain.values.size());
    }
    const auto visible_part = [&](Transition transition) {
        const auto is_out_of_sight = [&](const auto& item) { return is_hidden[item.variable]; };
        std::erase_if(transition.guards, is_out_of_sight);
        std::erase_if(transition.assignments, is_out_of_sight);
        return transition;
    };
    std::map<std::pair<Transition::Kind, std::vector<Assignment>>, std::vector<const Transition*>>
        alike;
    for (const Transition& any : system.transitions) {
        if (any.is_reliable() && !any.is_timed) {
            alike[{any.kind, visible_part(any).assignments}].push_back(&any);
        }
    }
    const Invariants invariants(system, meter);
    for (const Transition& transition : system.transitions) {
        meter.count(system.domains.size());
        Transition part = visible_part(transition);
        const Knowledge known = invariants.given(transition.guards);
        if ((part.is_step() && part.assignments.empty()) || !known.may_enable(transition)) {
            continue;
        }
        const Knowledge without_others = invariants.given(part.guards);
        const bool always_works =
            part.guards.size() == transition.guards.size() ||
            (part.is_reliable() && !part.is_timed &&
             without_others.must_enable_one(alike[{part.kind, part.assignments}]));
        if (!always_works) {
            part.guards = guards_implied(known, without_others, part.guards, is_hidden);
            part.trust = std::max(part.trust, Trust::guessed);
        }
        seen.transitions.push_back(std::move(part));
    }
    drop_duplicates(seen);
    return seen;
}

}  // namespace stanze::world::proof
