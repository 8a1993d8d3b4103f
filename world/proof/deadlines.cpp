#include "world/proof/deadlines.hpp"

#include <algorithm>

#include "world/proof/reduce.hpp"

namespace stanze::world::proof {
namespace {

const Clock* clock_behind(const Scenario& scenario, const Transition& transition) {
    const Move& move = scenario.moves[transition.move];
    return move.kind == Move::Kind::clock && scenario.clocks[move.clock].kind != Clock::Kind::work
               ? &scenario.clocks[move.clock]
               : nullptr;
}

bool is_too_late(const Scenario& scenario, const Transition& transition) {
    const bool starts_over =
        transition.kind == Transition::Kind::reset && !scenario.world.has_personal_puzzles;
    return clock_behind(scenario, transition) != nullptr &&
           (transition.kind == Transition::Kind::loss || starts_over);
}

// Returns the waits after which the game is sure to be over.
std::set<Cell> fatal_waits(const System& system, const Scenario& scenario) {
    std::set<Cell> fatal;
    std::set<Cell> harmless;
    for (const Transition& transition : system.transitions) {
        const Clock* clock = clock_behind(scenario, transition);
        if (clock == nullptr || clock->cell.aspect != Aspect::waiting) {
            continue;
        }
        // Where seconds are counted, a wait has a step for each in which it is not yet over.
        const bool is_over =
            std::ranges::any_of(transition.assignments, [&](const Assignment& set) {
                return system.domains[set.variable].cell == clock->cell;
            });
        if (is_too_late(scenario, transition) || !transition.can_happen()) {
            fatal.insert(clock->cell);
        } else if (is_over || !transition.is_step()) {
            harmless.insert(clock->cell);
        }
    }
    std::erase_if(fatal, [&](const Cell& cell) { return harmless.contains(cell); });
    return fatal;
}

// A deadline may tell a story, with pauses, before it ends the game. Returns the cells of those.
std::set<Cell> mark_last_moments(System& system, const Scenario& scenario, Deadlines& deadlines) {
    std::set<Cell> pauses;
    for (bool has_grown = true; std::exchange(has_grown, false);) {
        const std::set<Cell> fatal = fatal_waits(system, scenario);
        for (Transition& step : system.transitions) {
            const auto pause = std::ranges::find_if(step.assignments, [&](const Assignment& set) {
                const Domain& domain = system.domains[set.variable];
                return domain.values[set.digit] != 0 && fatal.contains(domain.cell);
            });
            if (pause != step.assignments.end() && step.can_happen() &&
                clock_behind(scenario, step) != nullptr) {
                pauses.insert(system.domains[pause->variable].cell);
                deadlines.clocks.insert(scenario.moves[step.move].clock);
                step.trust = Trust::generous;
                has_grown = deadlines.have_last_moments = true;
            }
        }
    }
    return pauses;
}

}  // namespace

Deadlines take_out_deadlines(System& system, const Scenario& scenario) {
    Deadlines deadlines;
    const std::vector<bool> relevant = relevant_variables(system);
    for (const Transition& transition : system.transitions) {
        const std::size_t clock = scenario.moves[transition.move].clock;
        const auto is_relevant = [&](const Assignment& set) { return relevant[set.variable]; };
        if (clock_behind(scenario, transition) != nullptr &&
            (!transition.is_step() || std::ranges::any_of(transition.assignments, is_relevant))) {
            deadlines.causes.insert(clock);
        }
        if (is_too_late(scenario, transition)) {
            deadlines.clocks.insert(clock);
        }
    }
    if (!scenario.detail.follows_last_moments) {
        const std::set<Cell> pauses = mark_last_moments(system, scenario, deadlines);
        std::erase_if(deadlines.clocks, [&](std::size_t clock) {
            return pauses.contains(scenario.clocks[clock].cell);
        });
    }
    std::erase_if(system.transitions,
                  [&](const Transition& any) { return is_too_late(scenario, any); });
    return deadlines;
}

}  // namespace stanze::world::proof
