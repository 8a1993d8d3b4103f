#include "world/proof/route.hpp"

#include <algorithm>
#include <map>

#include "world/proof/rehearsal.hpp"
#include "world/proof/scenes.hpp"

namespace stanze::world::proof {
namespace {

constexpr unsigned most_seeds = 600;
constexpr std::size_t most_surprises = 1000;
constexpr Value longest_wait = 200'000;
constexpr std::size_t work_of_a_line = 100;

using Plans = std::map<Valuation, std::optional<Plan>>;

const World& world_played_in(const Scenario& scenario) {
    return scenario.party.timed != nullptr ? *scenario.party.timed : scenario.world;
}

bool has_to_pool(const Scenario& scenario, const System& system) {
    return scenario.detail.pools_purses &&
           std::ranges::any_of(system.domains,
                               [](const Domain& domain) { return kind_in(domain.cell) != none; });
}

// This is one try at a route, with one seed.
class Walker {
public:
    Walker(const Scenario& scenario, const System& system, unsigned seed, WorkMeter& meter)
        : scenario_(scenario),
          system_(system),
          meter_(meter),
          seed_(seed),
          game_(world_played_in(scenario),
                {scenario.party.size, seed, has_to_pool(scenario, system)}),
          point_(system.domains.size()) {}

    bool has_met_luck() const { return game_.dice() != seed_; }

    std::optional<Route> walk(const Destination& destination, Plans& plans) {
        sit_through_scenes();
        if (!std::ranges::equal(game_.state().present_players(), scenario_.players) ||
            !observe(point_)) {
            return std::nullopt;
        }
        for (std::size_t surprises = 0; !is_over(destination); ++surprises) {
            if (!plans.contains(point_)) {
                plans[point_] = destination.plan_from(point_);
            }
            const std::optional<Plan>& plan = plans[point_];
            if (!plan || surprises > most_surprises || !follow(*plan, destination)) {
                return std::nullopt;
            }
        }
        if (game_.ending() != destination.ending) {
            return std::nullopt;
        }
        Route route{game_.lines(), game_.state(), seed_,     game_.answer(),
                    before_,       point_,        last_move_};
        if (destination.ending == Turn::Ending::won) {
            drop_needless_pooling(route.lines);
        }
        return route;
    }

private:
    bool wins_by(const std::vector<std::string>& lines) const {
        Rehearsal game(world_played_in(scenario_), {scenario_.party.size, seed_});
        for (std::size_t next = game.lines().size();
             next < lines.size() && game.ending() == Turn::Ending::open; ++next) {
            meter_.count(work_of_a_line);
            game.replay(lines[next]);
        }
        return game.ending() == Turn::Ending::won;
    }

    // Each player but the first has a line that brings them in.
    void drop_needless_pooling(std::vector<std::string>& lines) const {
        for (std::size_t line = game_.first_line_of_play(); line-- >= scenario_.players.size();) {
            std::vector<std::string> fewer = lines;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(line));
            if (wins_by(fewer)) {
                lines = std::move(fewer);
            }
        }
    }

    bool is_over(const Destination& destination) const {
        return game_.ending() != Turn::Ending::open ||
               (destination.is_goal && destination.is_goal(point_));
    }

    bool observe(const Valuation& expected) {
        const auto point = scenario_.point_of(game_.state(), system_, expected);
        point_ = point.value_or(point_);
        return point || game_.ending() != Turn::Ending::open;
    }

    // It stops at the first surprise, and returns false if trying again would be no use.
    bool follow(const Plan& plan, const Destination& destination) {
        Valuation expected = point_;
        for (const Transition* step : plan) {
            const Move& move = scenario_.moves[step->move];
            step->apply_to(expected);
            if (move.kind == Move::Kind::aftermath ||
                (scenario_.counts_seconds() && step->is_step() && is_within_a_second(expected))) {
                continue;
            }
            const Value dice = game_.dice();
            before_ = point_;
            last_move_ = &move;
            play(move, expected);
            if (!observe(expected)) {
                return false;
            }
            if (point_ != expected || !step->is_step() || is_over(destination)) {
                return is_over(destination) || point_ != before_ || game_.dice() != dice;
            }
        }
        return !plan.empty() && point_ != before_ && !before_.empty();
    }

    bool is_within_a_second(const Valuation& point) const {
        const auto phase = std::ranges::find(system_.domains, phase_cell, &Domain::cell);
        return phase != system_.domains.end() &&
               point[static_cast<std::size_t>(phase - system_.domains.begin())] != 0;
    }

    void play(const Move& move, Valuation& expected) {
        meter_.count(work_of_a_line);
        if (move.kind == Move::Kind::leave) {
            game_.leave(move.actor);
            give_back_belongings(expected);
        } else if (move.is_timed()) {
            wait_for(scenario_.clocks[move.clock]);
        } else {
            approach(move);
            game_.act(move.actor, move.action);
        }
        sit_through_scenes();
    }

    void sit_through_scenes() {
        while (scenario_.party.timed != nullptr && game_.ending() == Turn::Ending::open &&
               is_a_scene_running(game_.state()) && ++seconds_of_scenes_ < longest_wait) {
            meter_.count(work_of_a_line);
            game_.wait_a_second();
        }
    }

    void give_back_belongings(Valuation& point) const {
        for (const Transition& step : system_.transitions) {
            if (scenario_.moves[step.move].kind == Move::Kind::aftermath &&
                step.trust == Trust::sure && step.is_enabled_at(point)) {
                step.apply_to(point);
            }
        }
    }

    void wait_for(const Clock& clock) {
        Value left = scenario_.counts_seconds() ? 1 : std::min(clock.longest, longest_wait);
        do {
            meter_.count(work_of_a_line);
            game_.wait_a_second();
        } while (--left > 0 && game_.ending() == Turn::Ending::open &&
                 scenario_.point_of(game_.state(), system_, point_) == point_);
    }

    void walk_to(Ref player, Ref room) {
        for (std::string& direction :
             scenario_.districts.way(scenario_.world, game_.state().place_of(player), room)) {
            meter_.count(work_of_a_line);
            game_.act(player, {.verb = verb::go, .direction = std::move(direction)});
        }
    }

    // To the proof, all of a district is one room. In play, what a move needs is brought together.
    void approach(const Move& move) {
        const State& state = game_.state();
        const Districts& districts = scenario_.districts;
        if (!districts.has_any()) {
            return;
        }
        const Action& action = move.action;
        const Ref centre = districts.centre_of(state.place_of(move.actor));
        const auto is_elsewhere = [&](Ref what) {
            const Ref room = state.room_of(what);
            return what != none && room != centre && districts.centre_of(room) == centre;
        };
        if (move.from != none || (action.verb == verb::take && is_elsewhere(action.thing))) {
            walk_to(move.actor, move.from != none ? move.from : state.room_of(action.thing));
            return;
        }
        for (const Ref what : {action.thing, action.target}) {
            const Ref bearer =
                what == none || state.is_player(what) ? what : state.carrier_of(what);
            if (is_elsewhere(what) && bearer != none) {
                walk_to(bearer, centre);
            } else if (is_elsewhere(what)) {
                walk_to(move.actor, state.room_of(what));
                game_.act(move.actor, {verb::take, what});
                walk_to(move.actor, centre);
                game_.act(move.actor, {verb::drop, what});
            }
        }
        walk_to(move.actor, centre);
    }

    const Scenario& scenario_;
    const System& system_;
    WorkMeter& meter_;
    unsigned seed_;
    Rehearsal game_;
    Value seconds_of_scenes_ = 0;
    const Move* last_move_ = nullptr;
    Valuation before_;
    Valuation point_;
};

}  // namespace

std::optional<Route> find_route(const Scenario& scenario, const System& system,
                                const Destination& destination, WorkMeter& meter) {
    Plans plans;
    for (unsigned seed = 0; seed < most_seeds; ++seed) {
        meter.count(work_of_a_line);
        Walker walker(scenario, system, seed, meter);
        if (auto route = walker.walk(destination, plans); route || !walker.has_met_luck()) {
            return route;
        }
    }
    return std::nullopt;
}

Route gather_players(const World& world, Value count) {
    const Rehearsal game(world, {count});
    return {game.lines(), game.state()};
}

}  // namespace stanze::world::proof
