#include <algorithm>

#include "world/proof/scenario.hpp"
#include "world/rules/absence.hpp"
#include "world/rules/clock.hpp"
#include "world/rules/decisions.hpp"
#include "world/rules/goods.hpp"
#include "world/rules/reach.hpp"
#include "world/rules/timers.hpp"
#include "world/state/sight.hpp"

// These moves are the parts of release_for_good(). Giving back one thing at a time spares the
// learner a run for each set of things that the leaver might carry.
namespace stanze::world::proof {
namespace {

// This is place_within_reach(), but with either answer to whether the others can walk there.
Ref place_maybe_within_reach(const State& state, Ref room) {
    if (state.oracle()->toss() && is_lit(state, room)) {
        return room;
    }
    for (const Ref player : state.present_players()) {
        if (is_lit(state, state.place_of(player))) {
            return state.place_of(player);
        }
    }
    return *state.present_players().begin();
}

void halt_own_timers(Turn& turn) {
    for (const auto& [id, timer] : turn.world().timers) {
        if (const Cell cell = timer.slot.of(turn.actor());
            cell.subject != none && !turn.state().is_in(cell, exactly(0))) {
            set_timer(turn, {timer.slot, effect::SetTimer::How::pause, std::nullopt});
        }
    }
}

Move departure_of(Ref player, bool follows_reach) {
    return {.kind = Move::Kind::leave,
            .actor = player,
            .event =
                [=](Turn& turn) {
                    turn.set(gone_cell(player),
                             marked(follows_reach ? place_within_reach(turn.state(), turn.room())
                                                  : none));
                    halt_own_timers(turn);
                    if (!turn.world().has_personal_puzzles) {
                        pass_on_decisions(turn, player);
                    }
                },
            .trust = Trust::guessed};
}

// The task is given the place that the player's things go to, if the cell says that they have some.
Move aftermath_of(Ref player, Cell cell, Range range, std::function<void(Turn&, Ref)> task) {
    return {.kind = Move::Kind::aftermath, .event = [=, task = std::move(task)](Turn& turn) {
                const State& state = turn.state();
                if (!state.is_played(player) && state.is_in(cell, range)) {
                    const Ref to = unmarked(state.get(gone_cell(player)));
                    task(turn,
                         to != none ? to : place_maybe_within_reach(state, state.place_of(player)));
                }
            }};
}

void add_belongings(Scenario& scenario, Ref player) {
    for (const Ref thing : scenario.scope) {
        if (scenario.start[thing].kind == Kind::thing && !scenario.start[thing].counted) {
            scenario.moves.push_back(
                aftermath_of(player, {Aspect::place, thing}, exactly(player),
                             [=](Turn& turn, Ref to) { turn.move(thing, to); }));
        }
    }
    for (const auto& [kind, purse] : scenario.purses) {
        const Cell bearer = bearer_cell(kind);
        const Lot all{kind, every_one};
        scenario.moves.push_back(
            purse.is_pooled
                ? aftermath_of(player, bearer, exactly(player),
                               [=](Turn& turn, Ref to) { turn.set(bearer, index_of(to)); })
                : aftermath_of(
                      player, {Aspect::amount, player, index_of(kind)}, {1, any_number.most},
                      [=](Turn& turn, Ref to) { transfer(turn, all, std::span(&player, 1), to); }));
    }
}

// A leaver's scripts go on, and may come to a decision. The others make it, in its turn.
Move late_decisions_of(Ref player) {
    return {.kind = Move::Kind::aftermath, .event = [=](Turn& turn) {
                const State& state = turn.state();
                if (state.is_played(player)) {
                    return;
                }
                for (const auto& [id, decision] : turn.world().decisions) {
                    if (const Cell queued{Aspect::waiting, player, index_of(id)};
                        !state.is_in(queued, exactly(0))) {
                        turn.set(queued, 0);
                        settle_due(turn, queued);
                    }
                }
                if (!turn.world().has_personal_puzzles) {
                    pass_on_decisions(turn, player);
                }
            }};
}

}  // namespace

void add_moves_of_leaving(Scenario& scenario) {
    for (const Ref player : scenario.leavers) {
        scenario.moves.push_back(departure_of(player, scenario.detail.follows_reach));
        add_belongings(scenario, player);
        if (!scenario.world.decisions.empty()) {
            scenario.moves.push_back(late_decisions_of(player));
        }
    }
    if (!scenario.detail.follows_reach) {
        return;
    }
    for (const Ref door : scenario.start.doors_with_keys()) {
        scenario.moves.push_back({.kind = Move::Kind::aftermath,
                                  .event =
                                      [door](Turn& turn) {
                                          if (!turn.state().absent_players().empty()) {
                                              move_key_if_stranded(turn, door);
                                          }
                                      },
                                  .trust = Trust::lenient});
    }
}

}  // namespace stanze::world::proof
