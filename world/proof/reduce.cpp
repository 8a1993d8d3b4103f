#include "world/proof/reduce.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "world/model/lists.hpp"
#include "world/proof/relaxation.hpp"

namespace stanze::world::proof {
namespace {

using Sort = Transition::Kind;

// A clock that is set again starts afresh, even if the proof only knows that it runs.
bool winds_a_clock(const System& system, const Transition& transition, const Assignment& set) {
    const Domain& domain = system.domains[set.variable];
    return transition.is_timed && is_clock(domain.cell) && domain.values[set.digit] != 0;
}

void drop_idle_assignments(System& system) {
    for (Transition& transition : system.transitions) {
        std::erase_if(transition.assignments, [&](const Assignment& assignment) {
            return system.domains[assignment.variable].values.size() == 1 ||
                   (!winds_a_clock(system, transition, assignment) &&
                    std::ranges::count(transition.guards,
                                       Guard{assignment.variable, {assignment.digit}}) > 0);
        });
    }
}

// Joins the transitions of a move that differ only in one guard, such as on where the player is.
void join_variants(System& system, WorkMeter& meter) {
    const auto rest_of = [](const Transition& any) {
        return std::tie(any.move, any.kind, any.trust, any.guards, any.assignments);
    };
    const auto is_less = [&](const Transition& first, const Transition& second) {
        return rest_of(first) < rest_of(second);
    };
    for (Variable variable = 0; variable < system.domains.size(); ++variable) {
        meter.count(system.transitions.size() / 16);
        std::map<Transition, std::set<Digit>, decltype(is_less)> variants(is_less);
        for (Transition& transition : std::exchange(system.transitions, {})) {
            const auto guard = std::ranges::find(transition.guards, variable, &Guard::variable);
            if (guard == transition.guards.end()) {
                system.transitions.push_back(std::move(transition));
                continue;
            }
            meter.count(4);
            const std::vector<Digit> digits = std::exchange(guard->digits, {});
            variants[std::move(transition)].insert(digits.begin(), digits.end());
        }
        for (const auto& [rest, digits] : variants) {
            auto& joined = system.transitions.emplace_back(rest).guards;
            const auto guard = std::ranges::find(joined, variable, &Guard::variable);
            guard->digits.assign(digits.begin(), digits.end());
            if (digits.size() == system.domains[variable].values.size()) {
                joined.erase(guard);
            }
        }
    }
    std::ranges::stable_sort(system.transitions, {}, &Transition::move);
}

// Where every answer ends alike, neither luck nor a guess has a part.
void settle_trust(System& system, const std::vector<Move>& moves, WorkMeter& meter) {
    constexpr double certainty = 1 - 1e-12;
    const auto key_of = [](const Transition& transition) {
        return std::tuple(transition.move, transition.kind, transition.guards,
                          transition.assignments);
    };
    std::map<decltype(key_of(Transition{})), double> odds;
    for (const Transition& transition : system.transitions) {
        if (transition.odds < 1) {
            meter.count(4);
            odds[key_of(transition)] += transition.odds;
        }
    }
    for (Transition& transition : system.transitions) {
        if (transition.odds < 1 && transition.can_happen() &&
            odds[key_of(transition)] >= certainty) {
            transition.trust = Trust::sure;
            transition.odds = 1;
        }
        transition.trust = std::max(transition.trust, moves[transition.move].trust);
    }
}

// The seconds pass whatever else is so, and belong at the very bottom.
int tier_of(const Scenario& scenario, const Cell& cell) {
    if (scenario.counts_seconds(cell)) {
        return is_clock(cell) ? 5 : 4;
    }
    if (cell == phase_cell) {
        return 3;
    }
    if (cell.aspect == Aspect::place && scenario.start.is_player(cell.subject)) {
        return 2;
    }
    return cell.aspect == Aspect::conversation || cell == gone_cell(cell.subject) ? 1 : 0;
}

// The players come last, since nearly every transition asks where one is. Above them stand the
// rest, the sooner the game gets to them the nearer, with each thing's variables together.
std::vector<Variable> good_order(const System& system, const Scenario& scenario) {
    Relaxation relaxation(system, {});
    relaxation.explore(Valuation(system.domains.size()));
    const auto first_change = [&](Variable variable) {
        std::size_t soonest = Relaxation::never;
        for (std::size_t digit = 1; digit < system.domains[variable].values.size(); ++digit) {
            soonest = std::min(soonest, relaxation.cost_of(variable, static_cast<Digit>(digit)));
        }
        return soonest;
    };
    std::map<Ref, std::size_t> subjects;
    for (Variable variable = 0; variable < system.domains.size(); ++variable) {
        auto& soonest =
            subjects.try_emplace(system.domains[variable].cell.subject, Relaxation::never)
                .first->second;
        soonest = std::min(soonest, first_change(variable));
    }
    std::vector<std::tuple<int, std::size_t, Cell, Variable>> keys;
    for (Variable variable = 0; variable < system.domains.size(); ++variable) {
        const Cell& cell = system.domains[variable].cell;
        const bool is_players = scenario.start.is_player(cell.subject);
        const std::size_t when =
            cell.subject == none || is_players ? first_change(variable) : subjects[cell.subject];
        keys.emplace_back(tier_of(scenario, cell), Relaxation::never - when, cell, variable);
    }
    std::ranges::sort(keys);
    return transformed(keys, [](const auto& key) { return std::get<Variable>(key); });
}

}  // namespace

std::vector<bool> relevant_variables(const System& system) {
    std::vector<bool> relevant(system.domains.size());
    std::vector<std::vector<const Transition*>> writers(system.domains.size());
    std::vector<const Transition*> waiting;
    for (const Transition& transition : system.transitions) {
        for (const Assignment& assignment : transition.assignments) {
            writers[assignment.variable].push_back(&transition);
        }
        if (transition.kind != Sort::step) {
            waiting.push_back(&transition);
        }
    }
    std::vector<bool> is_done(system.transitions.size());
    while (!waiting.empty()) {
        const Transition& transition = *waiting.back();
        waiting.pop_back();
        const auto index = static_cast<std::size_t>(&transition - system.transitions.data());
        if (is_done[index]) {
            continue;
        }
        is_done[index] = true;
        for (const Guard& guard : transition.guards) {
            if (!relevant[guard.variable]) {
                relevant[guard.variable] = true;
                waiting.insert(waiting.end(), writers[guard.variable].begin(),
                               writers[guard.variable].end());
            }
        }
    }
    return relevant;
}

void keep_variables(System& system, const std::vector<Variable>& kept) {
    constexpr auto dropped = static_cast<Variable>(-1);
    std::vector<Variable> numbers(system.domains.size(), dropped);
    std::vector<Domain> domains;
    for (const Variable variable : kept) {
        numbers[variable] = static_cast<Variable>(domains.size());
        domains.push_back(std::move(system.domains[variable]));
    }
    system.domains = std::move(domains);
    const auto rewrite = [&](auto& items) {
        for (auto& item : items) {
            item.variable = numbers[item.variable];
        }
        std::erase_if(items, [](const auto& item) { return item.variable == dropped; });
        std::ranges::sort(items);
    };
    for (Transition& transition : system.transitions) {
        rewrite(transition.guards);
        rewrite(transition.assignments);
    }
    std::erase_if(system.transitions, [](const Transition& transition) {
        return transition.kind == Sort::step && transition.assignments.empty();
    });
}

void keep_relevant_variables(System& system) {
    const std::vector<bool> relevant = relevant_variables(system);
    std::vector<Variable> kept;
    for (Variable variable = 0; variable < relevant.size(); ++variable) {
        if (relevant[variable]) {
            kept.push_back(variable);
        }
    }
    keep_variables(system, kept);
}

void drop_duplicates(System& system) {
    const auto key_of = [](const Transition& any) {
        return std::tuple(std::tie(any.guards, any.assignments, any.kind, any.trust),
                          any.is_timed ? any.move + 1 : 0);
    };
    std::ranges::sort(system.transitions, {}, key_of);
    system.transitions.erase(std::ranges::unique(system.transitions, {}, key_of).begin(),
                             system.transitions.end());
}

void drop_the_impossible(System& system, const Invariants& invariants, WorkMeter& meter) {
    for (Transition& transition : std::exchange(system.transitions, {})) {
        meter.count(4);
        const Knowledge known = invariants.given(transition.guards);
        std::erase_if(transition.assignments, [&](const Assignment& set) {
            return !winds_a_clock(system, transition, set) &&
                   known.must_meet({set.variable, {set.digit}});
        });
        if (known.may_enable(transition) &&
            (transition.kind != Sort::step || !transition.assignments.empty())) {
            system.transitions.push_back(std::move(transition));
        }
    }
}

System reduced(System system, const Scenario& scenario, WorkMeter& meter) {
    drop_idle_assignments(system);
    keep_relevant_variables(system);
    settle_trust(system, scenario.moves, meter);
    const Invariants invariants(system, meter);
    drop_the_impossible(system, invariants, meter);
    // What a leaver carries is put down in any room, and a second has steps that nobody walks in.
    if (scenario.leavers.empty() && !scenario.counts_seconds()) {
        drop_once_in_each_zone(system, scenario.start, invariants, meter);
        drop_the_impossible(system, Invariants(system, meter), meter);
    }
    join_variants(system, meter);
    keep_relevant_variables(system);
    keep_variables(system, good_order(system, scenario));
    return system;
}

}  // namespace stanze::world::proof
