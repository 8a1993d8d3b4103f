#include "world/proof/prover.hpp"

#include <algorithm>

#include "world/proof/doubts.hpp"
#include "world/proof/explanation.hpp"
#include "world/proof/learner.hpp"
#include "world/proof/reduce.hpp"
#include "world/proof/relaxation.hpp"
#include "world/proof/safety.hpp"
#include "world/proof/solver.hpp"
#include "world/proof/tidying.hpp"

namespace stanze::world::proof {
namespace {

constexpr std::size_t work_before_short_cut = 1'000'000;
constexpr std::size_t work_for_an_aside = 3'000'000;
constexpr std::size_t steps_of_a_large_world = 1000;
constexpr const char* always_winnable =
    "The game can be won from every state that players can reach.";
constexpr const char* never_winnable = "No sequence of commands wins.";

bool is_win(const Transition& any) {
    return any.kind == Transition::Kind::win;
}

bool is_loss(const Transition& any) {
    return any.kind == Transition::Kind::loss;
}

bool gives_hope(const Transition& any) {
    return is_win(any) || any.is_obstacle();
}

// This tries the cheap proofs first, and examines every state if they fail. It calls a world sound
// only by what is sure, and shows a dead end only by playing into one.
class Prover {
public:
    Prover(const Scenario& scenario, bool wants_route, WorkMeter& meter, Interim& interim)
        : scenario_(scenario), meter_(meter), interim_(interim), wants_route_(wants_route) {
        meter_.begin("running the rules");
        Lesson lesson =
            learn(scenario, meter, [this](System known) { glance_at(std::move(known)); });
        interim.largest_parts = largest_parts_of(lesson.system, scenario);
        if (!lesson.is_whole) {
            throw TooLarge();
        }
        wide_ = std::move(lesson.wide);
        deadlines_ = take_out_deadlines(lesson.system, scenario);
        system_ = reduced(std::move(lesson.system), scenario, meter);
        interim.largest_parts = largest_parts_of(system_, scenario);
        clocks_ = clocks_in(system_, scenario);
        sure_ = system_.only([&](const Transition& any) {
            return any.trust == Trust::sure || scenario.moves[any.move].kind == Move::Kind::leave;
        });
        finding_.proof.assumptions = assumptions_in(system_, scenario, deadlines_);
        finding_.has_deadlines = !deadlines_.clocks.empty();
        finding_.depends_on_what_is_shared =
            std::ranges::any_of(system_.domains, [&](const Domain& domain) {
                return domain.values.size() > 1 && domain.cell.aspect != Aspect::hour &&
                       !scenario.start.is_player(domain.cell.subject);
            });
    }

    Prover(const Prover&) = delete;
    Prover& operator=(const Prover&) = delete;
    ~Prover() { meter_.after(0, nullptr); }

    Finding prove() && {
        if (wants_route_ && system_.transitions.size() > steps_of_a_large_world) {
            meter_.attempt(work_for_an_aside, [&] { winning_route(); });
        }
        try {
            if (!system_.has(gives_hope)) {
                conclude(Verdict::unwinnable, never_winnable);
            } else if (!is_proved_by_safety() && !needs_npcs() && !is_proved_by_tidying()) {
                meter_.after(work_before_short_cut, [this] { look_for_plain_dead_end(); });
                examine_every_state();
            }
        } catch (const Decided&) {
            return std::move(finding_);
        }
        return std::move(finding_);
    }

private:
    struct Decided {};

    void conclude(Verdict verdict, std::string reason) {
        finding_.proof.verdict = verdict;
        finding_.proof.reason = std::move(reason);
    }

    bool is_raced() const { return finding_.has_deadlines && !scenario_.counts_seconds(); }

    // An effect that moves a timer on may pass its marks, before anybody can act.
    bool can_skip_marks() const {
        return !scenario_.counts_seconds() && std::ranges::any_of(clocks_, [&](std::size_t index) {
            const Clock& clock = scenario_.clocks[index];
            return clock.kind == Clock::Kind::mark &&
                   can_be_extended(scenario_.world, Symbol{clock.cell.item});
        });
    }

    // If no step can do harm, one winning route shows that there is always one.
    bool is_proved_by_safety() {
        meter_.begin("looking for choices that cannot be undone");
        if (scenario_.counts_seconds() || clocks_.size() > (is_raced() ? 0U : 1U) ||
            system_.has([](const Transition& any) {
                return any.can_happen() &&
                       (any.trust != Trust::sure || (!any.is_step() && !is_win(any)));
            })) {
            return false;
        }
        Safety safety(sure_, meter_);
        const auto is_risky = [&](const Transition& any) {
            return any.is_step() && !safety.is_safe(any);
        };
        if (sure_.has(is_risky) || !is_won_in_play()) {
            return false;
        }
        conclude(Verdict::sound, always_winnable);
        return true;
    }

    bool is_proved_by_tidying() {
        const auto waited = scenario_.counts_seconds() || can_skip_marks()
                                ? std::nullopt
                                : prove_by_tidying(system_, scenario_, is_raced(), meter_);
        if (waited) {
            conclude_sound(*waited);
        }
        return waited.has_value();
    }

    // Without their work such a world has few states, however many it has with it.
    bool needs_npcs() {
        const auto is_work = [&](const Transition& any) {
            return scenario_.moves[any.move].trust == Trust::by_npcs;
        };
        if (!system_.has(is_work)) {
            return false;
        }
        const System alone = system_.only(std::not_fn(is_work));
        if (Solver(alone, scenario_, meter_).where(gives_hope) != Diagrams::empty) {
            return false;
        }
        finding_.proof.proved.push_back({"Players cannot win without the work of NPCs."});
        bool has_hope = true;
        meter_.attempt(work_for_an_aside, [&] {
            has_hope = Solver(system_, scenario_, meter_).where(gives_hope) != Diagrams::empty;
        });
        if (has_hope) {
            give_up(/*is_too_large=*/!wide_.empty(), /*can_reset=*/false);
            finding_.closer_look.reset();
        } else {
            conclude(Verdict::unwinnable, never_winnable);
        }
        return true;
    }

    // Where even the relaxation cannot win, nothing can. That shows many a dead end in a world
    // whose states are too many to gather.
    void look_for_plain_dead_end() {
        const Valuation first(system_.domains.size());
        auto winning = scenario_.counts_seconds() || !can_show_dead_ends()
                           ? std::nullopt
                           : find_plan_to(sure_, first, sure_.all(is_win), meter_);
        if (!winning) {
            return;
        }
        winning->pop_back();
        Relaxation relaxation(system_, system_.all(gives_hope));
        const auto is_hopeless = [&](const Valuation& point) {
            meter_.count(relaxation.size() / 16);
            return !relaxation.explore(point);
        };
        Safety safety(sure_, meter_);
        const auto is_risky = [&](const Transition& step) { return !safety.is_safe(step); };
        const auto plan = find_plan_near(*winning, sure_, {is_hopeless}, is_risky, meter_);
        const auto plan_from = [&](const Valuation& from) {
            return from == first ? plan : std::nullopt;
        };
        if (plan && shows_dead_end({plan_from, is_hopeless})) {
            throw Decided{};
        }
    }

    void examine_every_state() {
        meter_.begin("finding every state that players can reach");
        Solver solver(system_, scenario_, meter_);
        Diagrams& diagrams = solver.diagrams();
        const auto can_meet = [&](Transition::Kind kind) {
            return solver.where([&](const Transition& any) { return any.kind == kind; }) !=
                   Diagrams::empty;
        };
        const bool is_too_large = can_meet(Transition::Kind::size);
        const bool can_reset = can_meet(Transition::Kind::reset);
        const bool can_lose = can_meet(Transition::Kind::loss);
        meter_.begin("finding those from which they can win");
        const Set doubtful = diagrams.subtract(solver.reached(), solver.sure_wins(is_raced()));
        if (doubtful == Diagrams::empty && !is_too_large && !can_reset && !can_lose &&
            !can_skip_marks()) {
            meter_.after(0, nullptr);
            conclude_sound(solver.seconds_waited());
            return;
        }
        const Set dead = diagrams.subtract(solver.reached(), solver.possible_wins());
        meter_.after(0, nullptr);
        const Valuation first(system_.domains.size());
        if (diagrams.contains(dead, first)) {
            conclude(Verdict::unwinnable, never_winnable);
        } else if (!can_show_dead_ends() ||
                   !(leads_into(dead, diagrams) || (can_lose && is_lost_in_play()))) {
            give_up(is_too_large, can_reset);
        } else if (diagrams.contains(doubtful, first)) {
            finding_.closer_look = doubts().next_detail(is_too_large);
        } else {
            look_closer_if_late(solver.seconds_waited());
        }
    }

    Doubts doubts() const { return {system_, scenario_, deadlines_, wide_}; }

    void look_closer_if_late(Value seconds_waited) {
        if (is_raced() && std::ranges::any_of(deadlines_.clocks, [&](std::size_t clock) {
                return scenario_.clocks[clock].seconds <= seconds_waited;
            })) {
            finding_.closer_look = doubts().with_seconds_counted(seconds_waited);
        }
    }

    // Without the real reach, a key that is given back would be missed. And a clock that comes
    // round again has no full time to give back to those who dawdled.
    bool can_show_dead_ends() const {
        const auto is_periodic = [&](std::size_t clock) {
            return scenario_.clocks[clock].is_periodic();
        };
        return (scenario_.leavers.empty() || scenario_.detail.follows_reach ||
                scenario_.start.doors_with_keys().empty()) &&
               (!scenario_.counts_seconds() ||
                std::ranges::none_of(deadlines_.clocks, is_periodic));
    }

    bool leads_into(Set dead, Diagrams& diagrams) {
        meter_.begin("finding a route");
        const auto is_dead = [&](const Valuation& point) { return diagrams.contains(dead, point); };
        const auto tries = [&](const System& steps) {
            const Set near = steps.transitions.size() == system_.transitions.size()
                                 ? dead
                                 : diagrams.intersect(dead, reachable(diagrams, steps));
            if (near == Diagrams::empty) {
                return false;
            }
            const Transition landmark = landmark_in(near, diagrams);
            return shows_dead_end({[&](const Valuation& from) {
                                       return find_plan(steps, from, {is_dead, {&landmark}},
                                                        meter_);
                                   },
                                   is_dead});
        };
        return dead != Diagrams::empty && (tries(sure_) || tries(with_guesses()));
    }

    System with_guesses() const {
        return system_.only([](const Transition& any) {
            return any.trust == Trust::sure || any.trust == Trust::guessed;
        });
    }

    // The search steers by the state of the set that seems nearest.
    Transition landmark_in(Set set, const Diagrams& diagrams) const {
        Relaxation relaxation(system_, {});
        relaxation.explore(Valuation(system_.domains.size()));
        const Valuation point = diagrams.cheapest(set, [&](Variable variable, Digit digit) {
            return relaxation.cost_of(variable, digit);
        });
        Transition landmark;
        for (Variable variable = 0; variable < point.size(); ++variable) {
            landmark.guards.push_back({variable, {point[variable]}});
        }
        return landmark;
    }

    bool shows_dead_end(const Destination& destination) {
        const auto route = find_route(scenario_, system_, destination, meter_);
        if (!route) {
            return false;
        }
        conclude(Verdict::dead_end,
                 destination.is_goal
                     ? "Players can reach a state from which the game cannot be won."
                     : "Players can lose the game.");
        take(*route);
        Ruin ruin{route->lines.size() - 1, route->answer};
        if (destination.is_goal) {
            meter_.attempt(work_for_an_aside,
                           [&] { ruin.needs = needs_lost_on(*route, system_, scenario_, meter_); });
        }
        if (!route->before.empty() || (!destination.is_goal && !route->lines.empty())) {
            finding_.proof.ruin = std::move(ruin);
        } else {
            finding_.proof.reason += " Bad luck at the very start is enough.";
        }
        return true;
    }

    void take(const Route& route) {
        finding_.proof.route = route.lines;
        finding_.proof.seed = route.seed;
    }

    Destination ending_by(const System& steps, const System::Test& test, Turn::Ending ending) {
        return {[this, &steps, endings = steps.all(test)](const Valuation& from) {
                    return find_plan_to(steps, from, endings, meter_);
                },
                nullptr, ending};
    }

    bool is_lost_in_play() {
        const System steps = with_guesses();
        return shows_dead_end(ending_by(steps, is_loss, Turn::Ending::lost));
    }

    std::optional<Route> play_to_win(const System& system, const System& steps) {
        auto route =
            find_route(scenario_, system, ending_by(steps, is_win, Turn::Ending::won), meter_);
        if (route) {
            interim_.winning_route = route->lines;
            interim_.seed = route->seed;
        }
        return route;
    }

    // What has been learnt so far may be wrong, but a route that has been played is not.
    void glance_at(System known) {
        if (!wants_route_ || !interim_.winning_route.empty()) {
            return;
        }
        meter_.attempt(work_for_an_aside, [&] {
            known = known.only([&](const Transition& any) {
                return any.trust == Trust::sure && scenario_.moves[any.move].trust == Trust::sure &&
                       (any.is_step() || is_win(any));
            });
            keep_relevant_variables(known);
            play_to_win(known, known);
        });
    }

    const std::optional<Route>& winning_route() {
        if (!has_sought_route_) {
            meter_.begin("finding a route");
            winning_route_ = play_to_win(system_, sure_);
            has_sought_route_ = true;
        }
        return winning_route_;
    }

    bool is_won_in_play() {
        const std::optional<Route>& route = winning_route();
        if (route) {
            take(*route);
        }
        return route.has_value();
    }

    // Only play shows whether the waits fit before a deadline whose seconds are not counted.
    bool may_wait_too_long(Value seconds_waited) const {
        return scenario_.leavers.empty() && (seconds_waited > 0 || scenario_.counts_seconds()) &&
               std::ranges::any_of(deadlines_.clocks, [&](std::size_t clock) {
                   return !scenario_.counts_seconds(scenario_.clocks[clock].cell);
               });
    }

    // A world is not called sound unless a route has really won it.
    void conclude_sound(Value seconds_waited) {
        if ((wants_route_ || may_wait_too_long(seconds_waited)) && !is_won_in_play()) {
            give_up(/*is_too_large=*/false, /*can_reset=*/false);
            if (is_raced() && finding_.closer_look &&
                !finding_.closer_look->counted_clocks.empty()) {
                finding_.closer_look = Doubts(system_, scenario_, deadlines_, wide_)
                                           .with_seconds_counted(seconds_waited);
            }
            return;
        }
        conclude(Verdict::sound, always_winnable);
        look_closer_if_late(seconds_waited);
    }

    void give_up(bool is_too_large, bool can_reset) {
        Proof& proof = finding_.proof;
        doubts().describe(proof, is_too_large, can_reset);
        meter_.attempt(work_for_an_aside, [&] {
            if (wants_route_ && is_won_in_play()) {
                proof.proved.push_back({"The game can be won, as the route shows."});
            }
        });
        finding_.closer_look = doubts().next_detail(is_too_large);
    }

    const Scenario& scenario_;
    WorkMeter& meter_;
    Interim& interim_;
    bool wants_route_;
    bool has_sought_route_ = false;
    std::optional<Route> winning_route_;
    System system_;
    System sure_;  // A route can be played along these.
    std::set<Cell> wide_;
    Deadlines deadlines_;
    std::set<std::size_t> clocks_;
    Finding finding_;
};

}  // namespace

Finding examine(const Scenario& scenario, bool wants_route, WorkMeter& meter, Interim& interim) {
    if (scenario.ending != Turn::Ending::open) {
        return {{scenario.ending == Turn::Ending::won ? Verdict::sound : Verdict::unwinnable,
                 "The game ends as it starts."}};
    }
    return Prover(scenario, wants_route, meter, interim).prove();
}

}  // namespace stanze::world::proof
