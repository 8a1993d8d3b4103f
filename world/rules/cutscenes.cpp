#include "world/rules/cutscenes.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <utility>

#include "world/rules/activities.hpp"
#include "world/rules/attention.hpp"
#include "world/rules/audiences.hpp"
#include "world/rules/clock.hpp"
#include "world/rules/decisions.hpp"
#include "world/rules/effects.hpp"

namespace stanze::world {
namespace {

const Cutscene& cutscene_in(const World& world, const Cell& playing) {
    return world.cutscenes.at(Symbol{playing.item});
}

Ref actor_of(const State& state, const Cell& playing) {
    return unmarked(state.peek(playing));
}

std::optional<Cell> cutscene_at(const Turn& turn, Script at) {
    if (turn.state().oracle() != nullptr) {
        return std::nullopt;
    }
    for (const auto& [id, cutscene] : turn.world().cutscenes) {
        const auto audience = cutscene.hold < at && at < cutscene.release
                                  ? find_audience(turn.state(), Aspect::held, id, turn.actor())
                                  : std::nullopt;
        if (audience) {
            return Cell{Aspect::held, *audience, index_of(id)};
        }
    }
    return std::nullopt;
}

// It is a point or a decision.
bool is_waiting_at(const State& state, Ref actor, Symbol where) {
    return state.is(Aspect::waiting, actor, index_of(where)) ||
           (state.world().decisions.contains(where) &&
            find_audience(state, Aspect::deciding, where, actor).has_value());
}

bool is_waiting_at_any(const State& state, Ref actor, const std::vector<Symbol>& places) {
    return std::ranges::any_of(places,
                               [&](Symbol where) { return is_waiting_at(state, actor, where); });
}

bool is_join_ready(const State& state, Ref actor, Symbol point) {
    const World& world = state.world();
    const auto& join = std::get<effect::Linger>(world.code[index_of(world.wait_points.at(point))]);
    return is_waiting_at(state, actor, point) && !is_waiting_at_any(state, actor, join.awaited);
}

// Returns the wait that ends next, among those that wait only for the clock.
std::optional<Cell> next_wait(const State& state, const Cell& playing) {
    const Cutscene& cutscene = cutscene_in(state.world(), playing);
    const Ref actor = actor_of(state, playing);
    for (const Symbol point : cutscene.joins) {
        if (is_join_ready(state, actor, point)) {
            return Cell{Aspect::waiting, actor, index_of(point)};
        }
    }
    std::optional<Cell> next;
    for (const Symbol point : cutscene.points) {
        const Cell wait{Aspect::waiting, actor, index_of(point)};
        if (state.peek(wait) != 0 && (!next || state.peek(wait) < state.peek(*next))) {
            next = wait;
        }
    }
    return next;
}

bool is_under_way(const State& state, const Cell& playing) {
    if (state.peek(playing) == 0) {
        return false;
    }
    return next_wait(state, playing) ||
           std::ranges::any_of(cutscene_in(state.world(), playing).decisions, [&](Symbol id) {
               const auto audience =
                   find_audience(state, Aspect::deciding, id, actor_of(state, playing));
               return audience &&
                      can_be_decided(state, {Aspect::deciding, *audience, index_of(id)});
           });
}

Ref audience_for(const Turn& turn, const Attendees& attendees) {
    if (attendees.who == Listeners::everyone || attendees.room != none) {
        return attendees.room;
    }
    return attendees.who == Listeners::actor && turn.state().is_player(turn.actor()) ? turn.actor()
                                                                                     : turn.room();
}

void clear_wishes_to_skip(Turn& turn, const Cell& playing) {
    for (const Ref player : players_in_audience(turn.state(), playing.subject)) {
        turn.set({Aspect::skipping, player, playing.item}, 0);
    }
}

std::vector<Ref> yet_to_skip(const State& state, const Cell& playing) {
    std::vector<Ref> players = players_in_audience(state, playing.subject);
    std::erase_if(players,
                  [&](Ref player) { return state.is(Aspect::skipping, player, playing.item); });
    return players;
}

// A showing that waits for a player who is away becomes theirs alone, so that others can have one.
void set_aside_if_abandoned(Turn& turn, const Cell& playing) {
    const State& state = turn.state();
    const Ref actor = actor_of(state, playing);
    if (state.is_player(actor) && !state.is_played(actor) && !is_under_way(state, playing)) {
        turn.set(playing, 0);
        turn.set({Aspect::held, actor, playing.item}, marked(actor));
    }
}

// All that waits in a showing is kept under its actor.
void give_to_actor(Turn& turn, Symbol id, const Cutscene& cutscene) {
    const State& state = turn.state();
    const auto hand_over = [&](Aspect aspect, Symbol what) {
        if (const auto audience = find_audience(state, aspect, what, none)) {
            turn.set({aspect, *audience, index_of(what)}, marked(turn.actor()));
        }
    };
    if (state.oracle() == nullptr) {
        hand_over(Aspect::held, id);
    }
    for (const Symbol decision : cutscene.decisions) {
        hand_over(Aspect::deciding, decision);
    }
    for (const auto* points : {&cutscene.points, &cutscene.joins}) {
        for (const Symbol point : *points) {
            if (const Cell wait{Aspect::waiting, none, index_of(point)};
                state.is(wait.aspect, wait.subject, wait.item)) {
                turn.set({Aspect::waiting, turn.actor(), wait.item}, state.get(wait));
                turn.set(wait, 0);
            }
        }
    }
}

}  // namespace

bool begin_cutscene(Turn& turn, Symbol id) {
    const State& state = turn.state();
    ++turn.interruptions;
    if (state.oracle() != nullptr) {
        return false;
    }
    const Cutscene& cutscene = turn.world().cutscenes.at(id);
    const Cell playing{Aspect::held, audience_for(turn, cutscene.attendees), index_of(id)};
    set_aside_if_abandoned(turn, playing);
    if (state.peek(playing) != 0 || find_audience(state, Aspect::held, id, turn.actor())) {
        schedule(turn, {Aspect::waiting, turn.actor(), index_of(id)}, 1);
        return true;
    }
    turn.set(playing, marked(turn.actor()));
    clear_wishes_to_skip(turn, playing);
    for (const Ref player : players_in_audience(state, playing.subject)) {
        put_everything_away(turn, player);
    }
    for (const Ref character : cutscene.cast) {
        stop_activity(turn, character);
    }
    return false;
}

bool linger(Turn& turn, const effect::Linger& wait) {
    const State& state = turn.state();
    const Cell cell{Aspect::waiting, turn.actor(), index_of(wait.point)};
    if (!wait.awaited.empty()) {
        const bool has_to_wait = is_waiting_at_any(state, turn.actor(), wait.awaited);
        if (has_to_wait) {
            schedule(turn, cell, 1);
        }
        return has_to_wait;
    }
    Value seconds = wait.seconds;
    if (const double walking = std::exchange(turn.tempo.seconds_of_walking, 0); walking > 0) {
        // Between two ticks, the first second may be almost over.
        seconds += static_cast<Value>(std::ceil(walking)) + (turn.tempo.is_on_the_second ? 0 : 1);
    }
    if (seconds == 0 || state.oracle() != nullptr) {
        return false;
    }
    schedule(turn, cell, turn.tempo.head_start + seconds);
    return true;
}

void end_cutscene(Turn& turn, Symbol id) {
    if (turn.state().oracle() != nullptr) {
        return;
    }
    turn.tempo.head_start = 0;
    turn.tempo.is_skipping = false;
    if (const auto audience = find_audience(turn.state(), Aspect::held, id, turn.actor())) {
        const Cell playing{Aspect::held, *audience, index_of(id)};
        clear_wishes_to_skip(turn, playing);
        turn.set(playing, 0);
    }
}

Ref actor_after_decision(Turn& turn, const Cell& deciding) {
    const State& state = turn.state();
    if (const Ref actor = unmarked(state.get(deciding)); actor != none) {
        return actor;
    }
    for (const auto& [id, cutscene] : turn.world().cutscenes) {
        if (std::ranges::count(cutscene.decisions, Symbol{deciding.item}) > 0) {
            give_to_actor(turn, id, cutscene);
        }
    }
    return turn.actor();
}

Ref room_of_cutscene_at(const Turn& turn, Script at) {
    const auto playing = cutscene_at(turn, at);
    return playing && turn.world().is_room(playing->subject) ? playing->subject : none;
}

void follow_actor(Turn& turn, Script at, Ref from) {
    const auto playing = cutscene_at(turn, at);
    if (!playing || playing->subject != from || turn.room() == none ||
        cutscene_in(turn.world(), *playing).attendees.room != none) {
        return;
    }
    if (const Cell moved{Aspect::held, turn.room(), playing->item}; turn.state().peek(moved) == 0) {
        turn.set(*playing, 0);
        turn.set(moved, marked(turn.actor()));
    }
}

std::vector<Cell> cutscenes_holding(const State& state, Ref player) {
    std::vector<Cell> holding;
    if (state.oracle() != nullptr) {
        return holding;
    }
    for (const auto& [id, cutscene] : state.world().cutscenes) {
        for (const Ref audience : {player, state.place_of(player), none}) {
            if (const Cell playing{Aspect::held, audience, index_of(id)};
                is_under_way(state, playing)) {
                holding.push_back(playing);
            }
        }
    }
    return holding;
}

bool is_in_a_cast(const State& state, Ref character) {
    for (const auto& [id, cutscene] : state.world().cutscenes) {
        if (std::ranges::count(cutscene.cast, character) == 0) {
            continue;
        }
        const auto plays_for = [&, item = index_of(id)](Ref audience) {
            return is_under_way(state, {Aspect::held, audience, item});
        };
        if (plays_for(none) || plays_for(state.place_of(character)) ||
            std::ranges::any_of(state.present_players(), [&](Ref player) {
                return plays_for(player) || plays_for(state.place_of(player));
            })) {
            return true;
        }
    }
    return false;
}

bool can_be_skipped(const State& state, const Cell& playing) {
    return cutscene_in(state.world(), playing).can_be_skipped && next_wait(state, playing);
}

Tried ask_to_skip(Turn& turn) {
    const State& state = turn.state();
    std::vector<Cell> holding = cutscenes_holding(state, turn.actor());
    if (holding.empty()) {
        return refuse(Refusal::Reason::nothing_to_skip);
    }
    std::erase_if(holding, [&](const Cell& playing) { return !can_be_skipped(state, playing); });
    if (holding.empty()) {
        return refuse(has_to_decide(state, turn.actor()) ? Refusal::Reason::must_decide
                                                         : Refusal::Reason::cannot_skip);
    }
    for (const Cell& playing : holding) {
        const bool is_news = !state.is(Aspect::skipping, turn.actor(), playing.item);
        turn.set({Aspect::skipping, turn.actor(), playing.item}, 1);
        if (std::vector<Ref> others = yet_to_skip(state, playing); !others.empty()) {
            turn.note(happening::AskedToSkip{std::move(others), is_news});
        }
        skip_if_agreed(turn, playing);
    }
    return {};
}

void skip_if_agreed(Turn& turn, const Cell& playing) {
    const State& state = turn.state();
    if (state.peek(playing) == 0 || !can_be_skipped(state, playing) ||
        !yet_to_skip(state, playing).empty() ||
        players_in_audience(state, playing.subject).empty()) {
        return;
    }
    clear_wishes_to_skip(turn, playing);
    turn.tempo.is_skipping = true;
    hurry(turn, playing);
}

void withdraw_wishes_to_skip(Turn& turn, Ref player) {
    for (const auto& [id, cutscene] : turn.world().cutscenes) {
        turn.set({Aspect::skipping, player, index_of(id)}, 0);
    }
}

// It may follow its actor to another room meanwhile. No wait is passed twice, since that would be
// the cut-scene's next showing.
void hurry(Turn& turn, const Cell& playing) {
    const State& state = turn.state();
    const Ref actor = actor_of(state, playing);
    const bool is_skipping = std::exchange(turn.tempo.is_skipping, false);
    std::set<Cell> passed;
    Value ahead = 0;
    while (const auto audience = find_audience(state, Aspect::held, Symbol{playing.item}, actor)) {
        const auto wait = next_wait(state, {Aspect::held, *audience, playing.item});
        if (!wait || !passed.insert(*wait).second) {
            break;
        }
        ahead = std::max(ahead, state.peek(*wait) - state.peek({Aspect::now}));
        turn.tempo.head_start = ahead;
        turn.tempo.is_skipping = is_skipping;
        turn.set(*wait, 0);
        settle_due(turn, *wait);
    }
    turn.tempo.head_start = 0;
    turn.tempo.is_skipping = false;
}

void end_if_stranded(Turn& turn, const Cell& playing) {
    const State& state = turn.state();
    const Cutscene& cutscene = cutscene_in(turn.world(), playing);
    const Ref actor = actor_of(state, playing);
    if (state.peek(playing) == 0 || is_waiting_at_any(state, actor, cutscene.points) ||
        is_waiting_at_any(state, actor, cutscene.joins) ||
        is_waiting_at_any(state, actor, cutscene.decisions)) {
        return;
    }
    turn.set(playing, 0);
    turn.contain([&] { turn.act_as(actor, [&] { run_script(turn, cutscene.release); }); });
}

}  // namespace stanze::world
