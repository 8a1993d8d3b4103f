#include "world/proof/proof.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "world/model/lists.hpp"
#include "world/model/reads_and_writes.hpp"
#include "world/proof/diagram.hpp"
#include "world/proof/learner.hpp"
#include "world/proof/planner.hpp"
#include "world/proof/reduce.hpp"
#include "world/proof/relaxation.hpp"
#include "world/proof/route.hpp"
#include "world/proof/safety.hpp"

namespace stanze::world {
namespace {

using namespace proof;
using Sort = Transition::Kind;

constexpr Value most_players = 8;
constexpr std::size_t work_before_short_cut = 1'000'000;
constexpr const char* sound = "The game can be won from every state that players can reach.";
constexpr const char* no_win = "No sequence of commands wins.";
constexpr const char* dead_end = "Players can reach a state from which the game cannot be won.";

std::string_view obstacle_of(Sort kind) {
    if (kind == Sort::chance) {
        return "The outcome depends on chance.";
    }
    if (kind == Sort::time) {
        return "The outcome depends on time: on a timer, a wait, a light that burns down, a foe "
               "that strikes, or the work of an NPC.";
    }
    return kind == Sort::reset ? "A rule can reset the world before it is won."
                               : "The world is too large: a number can take too many values.";
}

// This tries the cheap proof by safe steps first, and the decision diagrams if that fails.
class Prover {
public:
    Prover(const World& world, Value players, WorkMeter& meter)
        : meter_(meter),
          start_(gather_players(world, players)),
          moves_(moves_of(start_.state, scope_of(start_.state))),
          system_(learn_system()),
          diagrams_(system_, meter),
          safety_(system_, meter) {}

    Proof prove() {
        if (start_.state.get({Aspect::dice}) != 0) {
            return {Verdict::undecided, std::string(obstacle_of(Sort::chance))};
        }
        if (start_.ending != Turn::Ending::open) {
            return {start_.ending == Turn::Ending::won ? Verdict::sound : Verdict::unwinnable,
                    "The game ends as it starts."};
        }
        if (auto proof = prove_by_safety()) {
            return std::move(*proof);
        }
        try {
            meter_.after(work_before_short_cut, [this] { look_for_plain_dead_end(); });
            return prove_by_diagrams();
        } catch (const Decided& decided) {
            return decided.proof;
        }
    }

    // With personal puzzles, one player's reset leaves the shared things as the others have them.
    bool depends_on_what_is_shared() const {
        return std::ranges::any_of(system_.domains, [&](const Domain& domain) {
            return domain.values.size() > 1 && domain.cell.aspect != Aspect::hour &&
                   !start_.state.is_player(domain.cell.subject);
        });
    }

private:
    struct Decided {
        Proof proof;
    };

    // Says whether any transition is of none of these kinds.
    bool has_any_but(std::initializer_list<Sort> kinds) const {
        return std::ranges::any_of(system_.transitions, [&](const Transition& any) {
            return std::ranges::count(kinds, any.kind) == 0;
        });
    }

    std::optional<Plan> find_win() {
        const Plan wins = of_kind(Sort::win);
        const auto enabled_win = [&](const Valuation& point) {
            return std::ranges::find_if(
                wins, [&](const Transition* win) { return win->is_enabled_at(point); });
        };
        auto plan = find_plan(
            system_,
            {[&](const Valuation& point) { return enabled_win(point) != wins.end(); }, wins},
            meter_);
        if (plan) {
            plan->push_back(*enabled_win(end_of(*plan)));
        }
        return plan;
    }

    // If no step can do harm, one winning route shows that there is always one.
    std::optional<Proof> prove_by_safety() {
        meter_.begin("looking for choices that cannot be undone");
        if (!has_any_but({Sort::step})) {
            return Proof{Verdict::unwinnable, no_win};
        }
        const auto is_safe = [&](const Transition* step) { return safety_.is_safe(*step); };
        if (has_any_but({Sort::step, Sort::win}) ||
            !std::ranges::all_of(of_kind(Sort::step), is_safe)) {
            return std::nullopt;
        }
        meter_.begin("finding a route");
        Route route = follow(start_, moves_in(find_win().value_or(Plan{})));
        return route.ending == Turn::Ending::won
                   ? std::optional(Proof{Verdict::sound, sound, std::move(route.lines)})
                   : std::nullopt;
    }

    // Where even the relaxation cannot win, nothing can. That shows many a dead end in a world
    // whose states are too many to gather.
    void look_for_plain_dead_end() {
        auto winning = has_any_but({Sort::step, Sort::win, Sort::loss}) ? std::nullopt : find_win();
        if (!winning) {
            return;
        }
        winning->pop_back();
        Relaxation relaxation(system_, of_kind(Sort::win));
        const auto is_hopeless = [&](const Valuation& point) { return !relaxation.explore(point); };
        const auto is_risky = [&](const Transition& step) { return !safety_.is_safe(step); };
        const auto plan = find_plan_near(*winning, system_, {is_hopeless}, is_risky, meter_);
        if (plan) {
            Route route = follow(start_, moves_in(*plan));
            if (const auto end = point_of(route.state); end && is_hopeless(*end)) {
                throw Decided{{Verdict::dead_end, dead_end, std::move(route.lines)}};
            }
        }
    }

    Proof prove_by_diagrams() {
        meter_.begin("finding every state that players can reach");
        reached_ = reachable(diagrams_, system_);
        for (const Sort kind : {Sort::chance, Sort::time, Sort::reset, Sort::size}) {
            if (std::ranges::any_of(of_kind(kind), [&](const Transition* any) {
                    return diagrams_.where_enabled(reached_, *any) != Diagrams::empty;
                })) {
                return {Verdict::undecided, std::string(obstacle_of(kind))};
            }
        }
        meter_.begin("finding those from which they can win");
        const Set winning = where_any(Sort::win);
        if (winning == Diagrams::empty) {
            return {Verdict::unwinnable, no_win};
        }
        const Set dead = diagrams_.subtract(reached_, winnable(winning));
        meter_.after(0, nullptr);
        meter_.begin("finding a route");
        if (dead != Diagrams::empty) {
            return with_route({Verdict::dead_end, dead_end}, dead, Sort::step);
        }
        if (const Set losing = where_any(Sort::loss); losing != Diagrams::empty) {
            return with_route({Verdict::dead_end, "Players can lose the game."}, losing,
                              Sort::loss);
        }
        return with_route({Verdict::sound, sound}, winning, Sort::win);
    }

    // Most states are won by fetching what lies about and then playing on tidily. Working back in
    // those two stages keeps the diagrams small; the third catches whatever they miss.
    Set winnable(Set winning) {
        System tidy =
            only([](const std::string& verb) { return verb != verb::drop && verb != verb::put; });
        const System fetching =
            only([](const std::string& verb) { return verb == verb::go || verb == verb::take; });
        drop_the_impossible(tidy, Invariants(tidy, meter_), meter_);
        const Set tidily_reached = reachable(diagrams_, tidy);
        const Set tidily_winning =
            diagrams_.subtract(winning, diagrams_.subtract(winning, tidily_reached));
        Set found = leading_to(diagrams_, tidy, tidily_winning, tidily_reached);
        found = leading_to(diagrams_, fetching, found, reached_);
        return leading_to(diagrams_, system_, diagrams_.unite(found, winning), reached_);
    }

    System only(const auto& is_wanted) const {
        System part = system_;
        std::erase_if(part.transitions, [&](const Transition& any) {
            return !is_wanted(moves_[any.move].action.verb);
        });
        return part;
    }

    System learn_system() {
        meter_.begin("running the rules");
        return reduced(learn(start_.state, scope_of(start_.state), moves_, meter_), start_.state,
                       moves_, meter_);
    }

    Plan of_kind(Sort kind) const {
        Plan found;
        for (const Transition& transition : system_.transitions) {
            if (transition.kind == kind) {
                found.push_back(&transition);
            }
        }
        return found;
    }

    Set where_any(Sort kind) {
        Set set = Diagrams::empty;
        for (const Transition* transition : of_kind(kind)) {
            set = diagrams_.unite(set, diagrams_.where_enabled(reached_, *transition));
        }
        return set;
    }

    // The search steers by the state of the set that seems nearest.
    Transition landmark_in(Set set) const {
        Relaxation relaxation(system_, {});
        relaxation.explore(Valuation(system_.domains.size()));
        const Valuation point = diagrams_.cheapest(set, [&](Variable variable, Digit digit) {
            return relaxation.cost_of(variable, digit);
        });
        Transition landmark;
        for (Variable variable = 0; variable < point.size(); ++variable) {
            landmark.guards.push_back({variable, {point[variable]}});
        }
        return landmark;
    }

    std::vector<const Move*> moves_in(const Plan& plan) const {
        return transformed(plan, [&](const Transition* step) { return &moves_[step->move]; });
    }

    Valuation end_of(const Plan& plan) const {
        Valuation point(system_.domains.size());
        for (const Transition* step : plan) {
            step->apply_to(point);
        }
        return point;
    }

    std::optional<Valuation> point_of(const State& state) const {
        Valuation point;
        for (const auto& [cell, values] : system_.domains) {
            // A count above all that is asked about stands for the highest that is known.
            const Value value = std::min(state.get(cell), std::ranges::max(values));
            point.push_back(static_cast<Digit>(std::ranges::find(values, value) - values.begin()));
            if (point.back() == values.size()) {
                return std::nullopt;
            }
        }
        return point;
    }

    // The route leads to the goal and, unless `last` is a step, ends in a transition of that kind.
    std::optional<std::vector<std::string>> route_to(Set goal, Sort last) {
        const Transition landmark = last == Sort::step ? landmark_in(goal) : Transition{};
        const Plan endings = last == Sort::step ? Plan{} : of_kind(last);
        auto plan =
            find_plan(system_,
                      {[&](const Valuation& point) { return diagrams_.contains(goal, point); },
                       last == Sort::step ? Plan{&landmark} : endings},
                      meter_);
        if (!plan) {
            return std::nullopt;
        }
        const Valuation point = end_of(*plan);
        const auto ending = std::ranges::find_if(
            endings, [&](const Transition* any) { return any->is_enabled_at(point); });
        if (ending != endings.end()) {
            plan->push_back(*ending);
        }
        Route route = follow(start_, moves_in(*plan));
        const auto end = point_of(route.state);
        const bool works =
            last == Sort::step
                ? end && diagrams_.contains(goal, *end)
                : route.ending == (last == Sort::win ? Turn::Ending::won : Turn::Ending::lost);
        return works ? std::optional(std::move(route.lines)) : std::nullopt;
    }

    // A world is not called sound unless a route has really won it.
    Proof with_route(Proof proof, Set goal, Sort last) {
        if (auto route = route_to(goal, last)) {
            proof.route = std::move(*route);
            return proof;
        }
        return {proof.verdict == Verdict::sound ? Verdict::undecided : proof.verdict,
                proof.reason + " But no route that shows it was found."};
    }

    WorkMeter& meter_;
    Route start_;
    std::vector<Move> moves_;
    System system_;
    Diagrams diagrams_;
    Safety safety_;
    Set reached_ = Diagrams::empty;
};

Proof prove_for(const World& world, Value players, const proof::Reporter& progress) {
    if (players > most_players) {
        return {Verdict::undecided,
                fmt::format("The proof is for at most {} players.", most_players)};
    }
    try {
        WorkMeter meter(progress);
        Prover prover(world, players, meter);
        Proof proof = prover.prove();
        if (proof.verdict == Verdict::sound && players > 1 && world.has_personal_puzzles &&
            world.resets_on_win && prover.depends_on_what_is_shared()) {
            return {Verdict::undecided,
                    "The game can always be won once, but a winner's reset leaves shared things "
                    "changed, and winning again depends on them."};
        }
        return proof;
    } catch (const TooLarge&) {
        return {Verdict::undecided,
                "The world is too large to prove in the time and memory allowed."};
    }
}

}  // namespace

Proof prove(const World& world, const proof::Reporter& progress) {
    if (!can_be_won(world)) {
        return {Verdict::sound, "The world has no win, so there is nothing to prove."};
    }
    const Value players = world.players.value_or(PartySize{}).min;
    Proof proof = prove_for(world, players, progress);
    proof.players = players;
    if (proof.verdict != Verdict::undecided) {
        proof.reason +=
            fmt::format(" This holds for {} player{}.", players, players == 1 ? "" : "s");
    }
    return proof;
}

}  // namespace stanze::world
