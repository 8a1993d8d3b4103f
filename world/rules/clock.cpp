#include "world/rules/clock.hpp"

#include <algorithm>
#include <set>

#include "world/rules/activities.hpp"
#include "world/rules/bodies.hpp"
#include "world/rules/cutscenes.hpp"
#include "world/rules/effects.hpp"
#include "world/rules/reset.hpp"
#include "world/rules/timers.hpp"
#include "world/rules/triggers.hpp"

namespace stanze::world {
namespace {

void try_timers(Turn& turn, const char* occasion, const auto& is_due) {
    for (const Rule* rule : turn.world().rules.matching(occasion)) {
        if (is_due(rule->on.time)) {
            turn.contain([&] { try_rule(turn, *rule); });
        }
    }
}

// Each foe picks on one player.
void let_foes_strike(Turn& turn) {
    const State& state = turn.state();
    std::set<Ref> rooms;
    for (const Ref player : state.present_players()) {
        const auto company = state.maybe_characters_at(state.place_of(player));
        if (rooms.insert(state.place_of(player)).second) {
            for (const Ref foe : std::vector(company.begin(), company.end())) {
                strike_if_enraged(turn, foe, player);
            }
        }
    }
}

}  // namespace

void pass_second(Turn& turn) {
    const Value now = turn.state().get({Aspect::now}) + 1;
    turn.tempo.is_on_the_second = true;
    if (!turn.world().timers.empty() && turn.state().is(Aspect::started, none)) {
        tend_timers(turn);
    }
    turn.set({Aspect::now}, now);
    if (!turn.world().timers.empty()) {
        count_down_timers(turn);
    }
    if (now % turn.world().clock.seconds_in_an_hour == 0) {
        strike_hour(turn);
    }
    const auto& agenda = turn.state().agenda();
    while (!agenda.empty() && agenda.begin()->first <= now) {
        const Cell due = agenda.begin()->second;
        turn.set(due, 0);
        turn.contain([&] { settle_due(turn, due); });
    }
    const Value since_start = now - turn.state().get({Aspect::started}) + 1;
    try_timers(turn, occasion::after, [&](Value time) { return since_start == time; });
    try_timers(turn, occasion::every, [&](Value time) { return since_start % time == 0; });
    if (now % seconds_between_blows == 0) {
        turn.contain([&] { let_foes_strike(turn); });
    }
}

void strike_hour(Turn& turn) {
    const Value hour = (turn.state().get({Aspect::hour}) + 1) % WorldClock::hours_in_a_day;
    turn.set({Aspect::hour}, hour);
    turn.note(happening::HourStruck{hour});
    try_timers(turn, occasion::hour, [&](Value time) { return time == hour; });
}

void settle_due(Turn& turn, const Cell& due) {
    if (due.aspect == Aspect::burning) {
        turn.note(happening::News{happening::News::What::burnt_out, due.subject});
        turn.set({Aspect::lit, due.subject}, 0);
        turn.set({Aspect::fuel, due.subject}, 0);
        return;
    }
    turn.tempo.seconds_of_walking = 0;
    turn.act_as(due.subject, [&] {
        const auto& points = turn.world().wait_points;
        if (due.aspect == Aspect::ending) {
            reset_world(turn);
        } else if (due.aspect == Aspect::stint) {
            finish_stint(turn);
        } else if (due.aspect == Aspect::timer) {
            run_out_timer(turn, due);
        } else if (const auto point = points.find(Symbol{due.item}); point != points.end()) {
            run_script(turn, point->second);
        }
    });
}

void strike_if_enraged(Turn& turn, Ref foe, Ref player) {
    const State& state = turn.state();
    if (state[foe].strength > 0 && state.is_in({Aspect::hostility, foe}, enraged_hostility) &&
        state.is_at(player, state.place_of(foe)) && cutscenes_holding(state, player).empty()) {
        strike(turn, foe, player, state[foe].strength);
    }
}

void schedule(Turn& turn, const Cell& cell, Value seconds_from_now) {
    turn.set(cell, turn.state().peek({Aspect::now}) + seconds_from_now);
}

bool set_lit(Turn& turn, Ref light, bool lit) {
    const State& state = turn.state();
    if (state[light].burns > 0 && state.is(Aspect::lit, light) != lit) {
        const Cell fuel{Aspect::fuel, light};
        const Cell burning{Aspect::burning, light};
        if (lit && state.get(fuel) <= 0) {
            return false;
        }
        if (lit) {
            schedule(turn, burning, state.get(fuel));
        } else {
            turn.set(fuel, std::max<Value>(state.get(burning) - state.peek({Aspect::now}), 0));
            turn.set(burning, 0);
        }
    }
    turn.set({Aspect::lit, light}, lit ? 1 : 0);
    return true;
}

}  // namespace stanze::world
