#include "world/rules/timers.hpp"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "world/model/lists.hpp"
#include "world/rules/clock.hpp"
#include "world/rules/conditions.hpp"
#include "world/rules/triggers.hpp"
#include "world/state/timers.hpp"

namespace stanze::world {
namespace {

const Timer& timer_in(const World& world, const Cell& cell) {
    return world.timers.at(Symbol{cell.item});
}

bool is_running(const State& state, const Cell& timer) {
    return state.is(timer.aspect, timer.subject, timer.item);
}

std::vector<Cell> running_timers(const State& state) {
    std::vector<Cell> timers;
    for (const auto& [time, cell] : state.agenda()) {
        if (cell.aspect == Aspect::timer && state.world().timers.contains(Symbol{cell.item})) {
            timers.push_back(cell);
        }
    }
    return timers;
}

// The proof never gets beyond an ending, so it need not know.
bool is_over_for(const State& state, Ref player) {
    return state.peek({Aspect::ended}) != 0 || state.peek({Aspect::ended, player}) != 0;
}

void note_run(Turn& turn, const Cell& timer, TimerRun run) {
    if (turn.state().oracle() == nullptr) {
        turn.set(beside_timer(Aspect::timer_run, timer), index_of(run));
    }
}

bool is_suspended(const State& state, const Cell& timer) {
    return state.peek(beside_timer(Aspect::timer_run, timer)) == index_of(TimerRun::suspended);
}

void run_timer(Turn& turn, const Cell& timer, Value left) {
    schedule(turn, timer, left);
    turn.set(beside_timer(Aspect::time_used, timer), 0);
    note_run(turn, timer, TimerRun::touched);
}

void halt_timer(Turn& turn, const Cell& timer, Value left, TimerRun run = TimerRun::touched) {
    turn.set(timer, 0);
    turn.set(beside_timer(Aspect::time_used, timer),
             left > 0 ? timer_in(turn.world(), timer).seconds - left : all_the_time);
    note_run(turn, timer, run);
}

// One that is due this very second keeps that second, or its rules would never fire.
void pause_timer(Turn& turn, const Cell& timer, Value left) {
    halt_timer(turn, timer, is_running(turn.state(), timer) ? std::max<Value>(left, 1) : left);
}

// The earliest comes first.
void fire_rules_between(Turn& turn, const Cell& timer, Value before, Value after) {
    std::vector<const Rule*> rules = turn.world().rules.matching(occasion::timer);
    std::erase_if(rules, [&](const Rule* rule) {
        return rule->on.timer != Symbol{timer.item} || rule->on.time >= before ||
               rule->on.time < after;
    });
    std::ranges::stable_sort(rules, std::greater{}, [](const Rule* rule) { return rule->on.time; });
    turn.act_as(timer.subject, [&] {
        for (const Rule* rule : rules) {
            try_rule(turn, *rule);
        }
    });
}

void run_out(Turn& turn, const Cell& timer, bool was_running) {
    if (const Timer& details = timer_in(turn.world(), timer); !details.repeats) {
        halt_timer(turn, timer, 0);
    } else if (was_running) {
        run_timer(turn, timer, details.seconds);
    } else {
        halt_timer(turn, timer, details.seconds);
    }
}

// A penalty leaves the last second, so that only the clock makes a timer run out.
void extend_timer(Turn& turn, const Cell& timer, Value seconds) {
    const Value left = time_left(turn.state(), timer);
    if (left > 0 || seconds > 0) {
        set_time_left(turn, timer, std::max<Value>(left + seconds, 1));
    }
}

bool has_yet_to_run(const State& state, const Cell& timer) {
    return state.peek(beside_timer(Aspect::timer_run, timer)) == 0;
}

// The world's fewest players are here, or were when another player's own timer started.
bool has_party_gathered(const State& state, const Timer& timer) {
    const auto& size = state.world().players;
    if (state.oracle() != nullptr || !size || std::ssize(state.present_players()) >= size->min) {
        return true;
    }
    const auto has_run = [&](Ref player) { return !has_yet_to_run(state, timer.slot.of(player)); };
    return timer.slot.actor != Slot::Actor::unused &&
           (std::ranges::any_of(state.present_players(), has_run) ||
            std::ranges::any_of(state.absent_players(), has_run));
}

void change_timer(Turn& turn, const Cell& timer, effect::SetTimer::How how, Value seconds) {
    using enum effect::SetTimer::How;
    const State& state = turn.state();
    if (is_over_for(state, timer.subject)) {
        return;
    }
    switch (how) {
        case start:
            run_timer(turn, timer, std::clamp<Value>(seconds, 1, limits::timer_seconds));
            break;
        case pause:
            pause_timer(turn, timer, time_left(state, timer));
            break;
        case resume:
            if (!is_running(state, timer) && time_left(state, timer) > 0) {
                run_timer(turn, timer, time_left(state, timer));
            }
            break;
        case stop:
            halt_timer(turn, timer, timer_in(turn.world(), timer).seconds);
            break;
        case extend:
            // It would otherwise count as paused, and never start.
            if (const Timer& details = timer_in(turn.world(), timer);
                state.oracle() == nullptr && details.runs_from_start &&
                has_yet_to_run(state, timer)) {
                run_timer(turn, timer, details.seconds);
            }
            extend_timer(turn, timer, seconds);
            break;
    }
}

void tend_timer(Turn& turn, const Timer& timer, Ref player) {
    const State& state = turn.state();
    const Cell cell = timer.slot.of(player);
    if (is_over_for(state, cell.subject)) {
        return;
    }
    if (timer.runs_from_start && has_yet_to_run(state, cell) && has_party_gathered(state, timer)) {
        run_timer(turn, cell, timer.seconds);
    } else if (is_suspended(state, cell)) {
        run_timer(turn, cell, peek_time_left(state, cell));
    }
}

}  // namespace

void set_timer(Turn& turn, const effect::SetTimer& set) {
    const State& state = turn.state();
    const Value seconds = set.seconds ? value_of(state, turn.actor(), *set.seconds)
                                      : timer_in(turn.world(), set.timer.cell).seconds;
    if (set.timer.actor == Slot::Actor::unused || state.is_player(turn.actor())) {
        change_timer(turn, set.timer.of(turn.actor()), set.how, seconds);
        return;
    }
    for (const Ref player : state.present_players()) {
        change_timer(turn, set.timer.of(player), set.how, seconds);
    }
}

void set_time_left(Turn& turn, const Cell& timer, Value left) {
    const State& state = turn.state();
    const Value before = time_left(state, timer);
    const bool runs = is_running(state, timer) || is_suspended(state, timer);
    left = std::clamp<Value>(left, 0, limits::timer_seconds);
    if (left == 0) {
        run_out(turn, timer, runs);
    } else if (runs) {
        run_timer(turn, timer, left);
    } else {
        halt_timer(turn, timer, left);
    }
    fire_rules_between(turn, timer, before, left);
}

void tend_timers(Turn& turn) {
    const State& state = turn.state();
    for (const auto& [id, timer] : turn.world().timers) {
        if (timer.slot.actor == Slot::Actor::unused) {
            tend_timer(turn, timer, none);
            continue;
        }
        for (const Ref player : state.present_players()) {
            tend_timer(turn, timer, player);
        }
    }
    if (turn.world().timers.empty()) {
        return;
    }
    for (const Cell& timer : running_timers(state)) {
        if (timer.subject != none && !state.is_played(timer.subject)) {
            halt_timer(turn, timer, peek_time_left(state, timer), TimerRun::suspended);
        }
    }
}

void reach_timer_mark(Turn& turn, const Cell& timer, Value left) {
    fire_rules_between(turn, timer, left + 1, left);
}

void run_out_timer(Turn& turn, const Cell& timer) {
    if (turn.world().timers.contains(Symbol{timer.item})) {
        run_out(turn, timer, /*was_running=*/true);
        reach_timer_mark(turn, timer, 0);
    }
}

// The times are noted first, since one timer's rule may move another.
void count_down_timers(Turn& turn) {
    const State& state = turn.state();
    const auto timers = transformed(running_timers(state), [&](const Cell& timer) {
        return std::pair(timer, peek_time_left(state, timer));
    });
    for (const auto& timer : timers) {
        if (timer.second > 0 && is_running(state, timer.first)) {
            turn.contain([&] { reach_timer_mark(turn, timer.first, timer.second); });
        }
    }
}

void halt_timers_of(Turn& turn, Ref player) {
    for (const Cell& timer : running_timers(turn.state())) {
        if (player == none || timer.subject == player) {
            halt_timer(turn, timer, peek_time_left(turn.state(), timer));
        }
    }
}

}  // namespace stanze::world
