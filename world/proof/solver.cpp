#include "world/proof/solver.hpp"

#include <algorithm>

#include "world/proof/reduce.hpp"

namespace stanze::world::proof {
namespace {

bool is_reliable_win(const Transition& any) {
    return any.kind == Transition::Kind::win && any.is_reliable();
}

// One that comes less often than the clock takes cannot hold it back for ever.
bool holds_back(const System& system, const Scenario& scenario, const Transition& step,
                const Clock& clock) {
    const Clock& other = scenario.clocks[scenario.moves[step.move].clock];
    return (!other.is_periodic() || other.seconds <= clock.longest) &&
           std::ranges::any_of(step.assignments, [&](const Assignment& set) {
               const Domain& domain = system.domains[set.variable];
               return domain.cell == clock.cell && domain.values[set.digit] != 0;
           });
}

}  // namespace

std::set<std::size_t> clocks_in(const System& system, const Scenario& scenario) {
    std::set<std::size_t> clocks;
    for (const Transition& transition : system.transitions) {
        if (const Move& move = scenario.moves[transition.move];
            move.kind == Move::Kind::clock && transition.can_happen()) {
            clocks.insert(move.clock);
        }
    }
    return clocks;
}

Solver::Solver(const System& system, const Scenario& scenario, WorkMeter& meter)
    : system_(system),
      scenario_(scenario),
      meter_(meter),
      diagrams_(system, meter),
      reached_(reachable(diagrams_, system.only(&Transition::can_happen))),
      between_seconds_(reached_) {
    for (Variable variable = 0; variable < system.domains.size(); ++variable) {
        if (system.domains[variable].cell == phase_cell) {
            between_seconds_ = diagrams_.where_enabled(reached_, {.guards = {{variable, {0}}}});
        }
    }
}

Set Solver::where(const System::Test& test) {
    return where_within(reached_,
                        [&](const Transition& any) { return any.can_happen() && test(any); });
}

Set Solver::where_within(Set set, const System::Test& test) {
    Set found = Diagrams::empty;
    for (const Transition* transition : system_.all(test)) {
        found = diagrams_.unite(found, diagrams_.where_enabled(set, *transition));
    }
    return found;
}

Set Solver::all_imaginable() {
    if (!imaginable_) {
        imaginable_ = system_.has([](const Transition& any) { return !any.can_happen(); })
                          ? reachable(diagrams_, system_)
                          : reached_;
    }
    return *imaginable_;
}

bool Solver::is_refresh(const Transition& transition) const {
    return scenario_.moves[transition.move].kind == Move::Kind::refresh;
}

// One clock alone has none to race with, and counted seconds leave no doubt about a race.
Set Solver::sure_wins(bool times_waits) {
    const std::set<std::size_t> clocks = clocks_in(system_, scenario_);
    const bool is_plain =
        scenario_.counts_seconds() || clocks.empty() ||
        (clocks.size() == 1 && !times_waits &&
         !system_.has([](const Transition& any) { return any.is_timed && !any.is_reliable(); }));
    const System steps = system_.only(
        [&](const Transition& any) { return any.is_reliable() && (is_plain || !any.is_timed); });
    const Set within = scenario_.detail.deadlines.empty() ? reached_ : all_imaginable();
    Set winning =
        winnable(steps,
                 where_within(within,
                              [&](const Transition& any) {
                                  return is_reliable_win(any) && (is_plain || !any.is_timed);
                              }),
                 within);
    for (bool has_grown = !is_plain; std::exchange(has_grown, false);) {
        for (const std::size_t clock : clocks) {
            const Set more = winning == reached_
                                 ? winning
                                 : diagrams_.unite(winning, by_waiting_for(clock, winning));
            if (more != winning) {
                winning = leading_to(diagrams_, steps, more, reached_);
                seconds_waited_ += scenario_.clocks[clock].seconds;
                has_grown = true;
            }
        }
    }
    winning = with_time_given_back(winning);
    if (is_plain && !system_.has([](const Transition& any) { return !any.is_reliable(); }) &&
        where(&Transition::is_obstacle) == Diagrams::empty) {
        exact_wins_ = winning;
    }
    return winning;
}

// Returns the states in which players can wait for this clock and then win, whatever the other
// clocks do before it, or after it in the same second.
Set Solver::by_waiting_for(std::size_t clock, Set winning) {
    const auto is_timed = [](const Transition& any) { return any.is_timed && any.can_happen(); };
    const auto is_own = [&](const Transition& any) {
        return any.is_timed && scenario_.moves[any.move].clock == clock;
    };
    const auto is_other = [&](const Transition& any) { return is_timed(any) && !is_own(any); };
    const System others = system_.only(is_other);
    const auto kept_in = [&](Set set, const System& steps) {
        return diagrams_.subtract(
            set, leading_to(diagrams_, steps, diagrams_.subtract(reached_, set), reached_));
    };
    const Set target = kept_in(winning, others);
    Set ready = where([&](const Transition& any) { return is_own(any) && is_reliable_win(any); });
    for (const Transition* step : system_.all(is_own)) {
        if (step->is_step() && step->is_reliable()) {
            ready = diagrams_.unite(ready, diagrams_.before(*step, target, reached_));
        }
    }
    ready = diagrams_.subtract(ready, where([&](const Transition& any) {
                                   return is_other(any) && holds_back(system_, scenario_, any,
                                                                      scenario_.clocks[clock]);
                               }));
    return kept_in(diagrams_.unite(ready, kept_in(winning, system_.only(is_timed))), others);
}

// What the proof cannot follow might lead to a win.
Set Solver::possible_wins() {
    if (exact_wins_) {
        return *exact_wins_;
    }
    const Set hopeful = where_within(all_imaginable(), [](const Transition& any) {
        return any.kind == Transition::Kind::win || any.is_obstacle();
    });
    return with_time_given_back(
        winnable(system_.only([&](const Transition& any) { return !is_refresh(any); }), hopeful,
                 all_imaginable()));
}

// At the start nobody has dawdled, so a game that cannot be won from there gets no more time.
Set Solver::with_time_given_back(Set winning) {
    if (scenario_.detail.deadlines.empty() ||
        !diagrams_.contains(winning, Valuation(system_.domains.size()))) {
        return winning;
    }
    return leading_to(diagrams_,
                      system_.only([&](const Transition& any) { return is_refresh(any); }), winning,
                      all_imaginable());
}

// Most states are won by fetching what lies about and then playing on tidily. Working back in those
// two stages keeps the diagrams small; the third catches whatever they miss.
Set Solver::winnable(const System& steps, Set winning, Set within) {
    const auto has_verb = [&](const Transition& any, const char* first, const char* second) {
        const std::string& verb = scenario_.moves[any.move].action.verb;
        return verb == first || verb == second;
    };
    const auto is_untidy = [&](const Transition& any) {
        return has_verb(any, verb::drop, verb::put);
    };
    if (winning == Diagrams::empty || !steps.has(is_untidy)) {
        return leading_to(diagrams_, steps, winning, within);
    }
    System tidy = steps.only([&](const Transition& any) { return !is_untidy(any); });
    const System fetching =
        steps.only([&](const Transition& any) { return has_verb(any, verb::go, verb::take); });
    drop_the_impossible(tidy, Invariants(tidy, meter_), meter_);
    const Set tidily_reached = reachable(diagrams_, tidy);
    Set found =
        leading_to(diagrams_, tidy, diagrams_.intersect(winning, tidily_reached), tidily_reached);
    found = leading_to(diagrams_, fetching, found, within);
    return leading_to(diagrams_, steps, diagrams_.unite(found, winning), within);
}

}  // namespace stanze::world::proof
