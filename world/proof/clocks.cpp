#include "world/proof/clocks.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include <fmt/core.h>

#include "schema/limits.hpp"
#include "world/model/reads_and_writes.hpp"
#include "world/proof/scenario.hpp"
#include "world/proof/scenes.hpp"
#include "world/proof/scripts.hpp"
#include "world/rules/activities.hpp"
#include "world/rules/clock.hpp"
#include "world/rules/timers.hpp"
#include "world/rules/triggers.hpp"
#include "world/words/naming.hpp"

namespace stanze::world::proof {
namespace {

using ClockKind = Clock::Kind;

Clock clock_due_in(const Cell& cell, Value seconds, std::string name,
                   std::optional<SourcePosition> place) {
    return {ClockKind::due,  cell, seconds, seconds, [cell](Turn& turn) { settle_due(turn, cell); },
            std::move(name), place};
}

// An effect may start it with more time than it usually has, or add to that again and again.
Value most_time_of(const World& world, Symbol id) {
    constexpr Value usual_repeats = 4;
    constexpr Value unknown_time = 120;
    Value most = world.timers.at(id).seconds;
    Value added = 0;
    for (const Effect& any : world.code) {
        const auto* set = std::get_if<effect::SetTimer>(&any);
        if (set != nullptr && set->timer.cell.item == index_of(id) && set->seconds) {
            const Value seconds = set->seconds->variable ? unknown_time : set->seconds->times;
            most = std::max(most, seconds);
            added += set->how == effect::SetTimer::How::extend ? std::max<Value>(seconds, 0) : 0;
        }
    }
    return most + (added * usual_repeats);
}

void add_timer(const World& world, const Cell& cell, std::vector<Clock>& clocks) {
    const Symbol id{cell.item};
    const std::string name = fmt::format("the timer \"{}\"", world.symbols.name(id));
    Clock timer = clock_due_in(cell, world.timers.at(id).seconds, name, world.timers.at(id).place);
    timer.longest = most_time_of(world, id);
    std::set<Value> marks;
    for (const Rule* rule : world.rules.matching(occasion::timer)) {
        const Value left = rule->on.time;
        if (rule->on.timer != id || !marks.insert(left).second) {
            continue;
        }
        if (left == 0) {
            timer.place = rule->place;
            continue;
        }
        clocks.push_back({ClockKind::mark, cell, left, timer.longest,
                          [=](Turn& turn) { reach_timer_mark(turn, cell, left); },
                          fmt::format("{} with {} left", name, in_seconds(left)), rule->place});
    }
    clocks.push_back(std::move(timer));
}

void add_timers(const State& state, std::vector<Clock>& clocks) {
    for (const auto& [id, timer] : state.world().timers) {
        std::set<Cell> cells;
        for (const Ref player : state.present_players()) {
            cells.insert(timer.slot.of(player));
        }
        for (const Cell& cell : cells) {
            add_timer(state.world(), cell, clocks);
        }
    }
}

// A cut-scene waits only for a decision, and then looks each second whether that has been made.
std::optional<effect::Wait> wait_in(const Effect& any) {
    if (const auto* join = std::get_if<effect::Linger>(&any);
        join != nullptr && !join->awaited.empty()) {
        return effect::Wait{1, join->point};
    }
    const auto* wait = std::get_if<effect::Wait>(&any);
    return wait != nullptr ? std::optional(*wait) : std::nullopt;
}

// Whoever set a script going is its actor when the wait is over.
void add_waits(const State& state, std::vector<Clock>& clocks) {
    const World& world = state.world();
    std::vector<Ref> actors{none};
    actors.insert(actors.end(), state.present_players().begin(), state.present_players().end());
    for (const auto& [body, mind] : world.society.minds) {
        actors.push_back(body);
    }
    for_each_script(world, [&](const ScriptOwner& owner) {
        for (const Effect& any : owner.effects) {
            const auto wait = wait_in(any).value_or(effect::Wait{});
            for (const Ref actor : wait.seconds > 0 ? actors : std::vector<Ref>{}) {
                clocks.push_back(clock_due_in(
                    {Aspect::waiting, actor, index_of(wait.point)}, wait.seconds,
                    fmt::format("the wait of {} in {}", in_seconds(wait.seconds), owner.name),
                    owner.place));
            }
        }
    });
}

void add_timed_rules(const World& world, std::vector<Clock>& clocks) {
    for (const auto& [kind, trigger] : {std::pair{ClockKind::after, occasion::after},
                                        std::pair{ClockKind::every, occasion::every}}) {
        for (const Rule* rule : world.rules.matching(trigger)) {
            clocks.push_back({kind,
                              {own_clock},
                              rule->on.time,
                              rule->on.time,
                              [rule](Turn& turn) { try_rule(turn, *rule); },
                              name_of_rule(world, *rule),
                              rule->place});
        }
    }
    const auto hourly = world.rules.matching(occasion::hour);
    const Value hour = world.clock.seconds_in_an_hour;
    clocks.push_back({ClockKind::hour,
                      {own_clock},
                      hour,
                      hour,
                      strike_hour,
                      "the hour of the day",
                      hourly.empty() ? std::nullopt : std::optional(hourly.front()->place)});
}

// A foe picks on the first player in its room.
void let_foe_strike(Turn& turn, Ref foe) {
    const State& state = turn.state();
    if (!state.is_in({Aspect::hostility, foe}, enraged_hostility)) {
        return;
    }
    const auto victim = std::ranges::find_if(state.present_players(), [&](Ref player) {
        return state.is_at(player, state.place_of(foe));
    });
    if (victim != state.present_players().end() && !is_held_by_scene(state, *victim)) {
        strike_if_enraged(turn, foe, *victim);
    }
}

void add_lights_and_foes(const State& state, std::vector<Clock>& clocks) {
    for (std::size_t index = 0; index < state.world().entities.size(); ++index) {
        const Ref ref = ref_at(index);
        const Entity& entity = state.world()[ref];
        if (entity.burns > 0) {
            clocks.push_back(clock_due_in({Aspect::burning, ref}, entity.burns,
                                          "the fuel of " + name_of(state, ref), entity.place));
        }
        if (entity.strength > 0) {
            clocks.push_back({ClockKind::foe,
                              {own_clock},
                              seconds_between_blows,
                              seconds_between_blows,
                              [ref](Turn& turn) { let_foe_strike(turn, ref); },
                              "the blows of " + name_of(state, ref),
                              entity.place});
        }
    }
}

void add_work(const World& world, std::vector<Clock>& clocks) {
    for (const auto& [id, activity] : world.society.activities) {
        if (activity.effects == Script::empty) {
            continue;
        }
        for (const auto& [body, mind] : world.society.minds) {
            clocks.push_back({ClockKind::work,
                              {own_clock},
                              0,
                              0,
                              [npc = body, &done = activity](Turn& turn) {
                                  turn.act_as(npc, [&] { run_stint_effects(turn, done); });
                              },
                              fmt::format("the activity \"{}\"", world.symbols.name(id)),
                              activity.place});
        }
    }
}

// Of this clock it is known only whether it runs, so it may fall due at any time.
Move rough_move_of(const Clock& clock) {
    Move move{.kind = Move::Kind::clock, .event = clock.fire};
    if (clock.kind == ClockKind::work) {
        move.trust = Trust::by_npcs;
    } else if (!clock.is_periodic()) {
        move.trust = clock.kind == ClockKind::mark ? Trust::guessed : Trust::sure;
        move.event = [&clock](Turn& turn) {
            if (stands_still(turn.state(), clock.cell) ||
                turn.state().is_in(clock.cell, exactly(0))) {
                return;
            }
            if (clock.kind != ClockKind::mark) {
                turn.set(clock.cell, 0);
            }
            clock.fire(turn);
        };
    }
    return move;
}

void fire_if_due(Turn& turn, const Clock& clock) {
    const bool is_mark = clock.kind == ClockKind::mark;
    if (!stands_still(turn.state(), clock.cell) &&
        turn.state().is_in(clock.cell, exactly(frozen_time + (is_mark ? clock.seconds : 0)))) {
        if (!is_mark) {
            turn.set(clock.cell, clock.is_periodic() ? frozen_time + clock.seconds : 0);
        }
        clock.fire(turn);
    }
}

// A second has a phase for each clock to count down, and then one for each to fall due.
void add_phases_of_a_second(Scenario& scenario) {
    std::vector<Move> phases;
    phases.reserve(scenario.detail.counted_clocks.size());
    for (const Cell& cell : scenario.detail.counted_clocks) {
        phases.push_back({.kind = Move::Kind::tick, .event = [cell](Turn& turn) {
                              if (!stands_still(turn.state(), cell)) {
                                  turn.set(cell, std::max<Value>(turn.state().get(cell) - 1, 0));
                              }
                          }});
    }
    for (std::size_t index = 0; index < scenario.clocks.size(); ++index) {
        const Clock& clock = scenario.clocks[index];
        if (!scenario.counts_seconds(clock.cell)) {
            continue;
        }
        phases.push_back({.kind = Move::Kind::clock,
                          .event = [&clock](Turn& turn) { fire_if_due(turn, clock); },
                          .clock = index});
        if (clock.kind != ClockKind::mark && scenario.detail.deadlines.contains(clock.cell)) {
            scenario.moves.push_back({.kind = Move::Kind::refresh,
                                      .event =
                                          [&clock](Turn& turn) {
                                              if (!turn.state().is_in(clock.cell, exactly(0))) {
                                                  schedule(turn, clock.cell, clock.longest);
                                              }
                                          },
                                      .trust = Trust::generous});
        }
    }
    const auto count = std::ssize(phases);
    Value phase = 0;
    for (Move& move : phases) {
        move.phase = phase++;
        move.event = [event = std::move(move.event), next = phase % count](Turn& turn) {
            event(turn);
            turn.set(phase_cell, next);
        };
        scenario.moves.push_back(std::move(move));
    }
}

}  // namespace

std::vector<Clock> clocks_of(const State& state) {
    std::vector<Clock> clocks;
    add_timers(state, clocks);
    add_waits(state, clocks);
    add_timed_rules(state.world(), clocks);
    add_lights_and_foes(state, clocks);
    add_work(state.world(), clocks);
    std::ranges::stable_sort(clocks, {},
                             [](const Clock& any) { return std::tie(any.kind, any.cell); });
    for (std::uint32_t index = 0; index < clocks.size(); ++index) {
        if (clocks[index].cell.aspect == own_clock) {
            clocks[index].cell.item = index + 1;
        }
    }
    return clocks;
}

bool stands_still(const State& state, const Cell& cell) {
    return is_one_of<Aspect::timer, Aspect::time_used>(cell.aspect) && cell.subject != none &&
           !state.is_played(cell.subject);
}

Value seconds_until(const State& state, const Clock& clock) {
    const Value now = state.peek({Aspect::now});
    const Value started = state.peek({Aspect::started});
    const Value played = started == 0 ? 0 : now - started + 1;
    if (clock.kind == ClockKind::after) {
        return std::max<Value>(clock.seconds - played, 0);
    }
    return clock.seconds - ((clock.kind == ClockKind::every ? played : now) % clock.seconds);
}

std::map<Symbol, std::vector<Value>> telling_times_of(const World& world) {
    std::map<Symbol, std::set<Value>> times;
    for_each_condition(world, [&](const Condition& condition) {
        if (const auto* asked = std::get_if<condition::TimeLeft>(&condition.form)) {
            const auto [least, most] = asked->range;
            times[Symbol{asked->timer.cell.item}].insert({1, least, most + 1});
        }
    });
    std::map<Symbol, std::vector<Value>> telling;
    for (const auto& [id, all] : times) {
        const Range possible{
            1, can_be_extended(world, id) ? limits::timer_seconds : most_time_of(world, id)};
        std::ranges::copy_if(all, std::back_inserter(telling[id]),
                             [&](Value time) { return possible.holds(time); });
    }
    return telling;
}

bool can_be_extended(const World& world, Symbol timer) {
    return std::ranges::any_of(world.code, [&](const Effect& any) {
        const auto* set = std::get_if<effect::SetTimer>(&any);
        return set != nullptr && set->timer.cell.item == index_of(timer) && set->seconds;
    });
}

void add_moves_of_clocks(Scenario& scenario) {
    if (scenario.counts_seconds()) {
        add_phases_of_a_second(scenario);
    }
    for (std::size_t index = 0; index < scenario.clocks.size(); ++index) {
        if (!scenario.counts_seconds(scenario.clocks[index].cell)) {
            scenario.moves.push_back(rough_move_of(scenario.clocks[index]));
            scenario.moves.back().clock = index;
        }
    }
}

}  // namespace stanze::world::proof
