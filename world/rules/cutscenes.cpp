#include "world/rules/cutscenes.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "world/rules/activities.hpp"
#include "world/rules/attention.hpp"
#include "world/rules/audiences.hpp"
#include "world/rules/clock.hpp"
#include "world/rules/decisions.hpp"
#include "world/rules/effects.hpp"
#include "world/rules/showings.hpp"
#include "world/words/wording.hpp"

namespace stanze::world {
namespace {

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

Ref audience_for(const Turn& turn, const Attendees& attendees) {
    if (attendees.who == Listeners::everyone || attendees.room != none) {
        return attendees.room;
    }
    return attendees.who == Listeners::actor && turn.state().is_player(turn.actor()) ? turn.actor()
                                                                                     : turn.room();
}

// The showing becomes its actor's alone, so that the others are free, and can have one of their
// own.
void set_aside(Turn& turn, const Cell& playing) {
    const Ref actor = actor_of(turn.state(), playing);
    clear_wishes_to_skip(turn, playing);
    turn.set(playing, 0);
    turn.set({Aspect::held, actor, playing.item}, marked(actor));
}

void set_aside_if_abandoned(Turn& turn, const Cell& playing) {
    const State& state = turn.state();
    const Ref actor = actor_of(state, playing);
    if (state.is_player(actor) && !state.is_played(actor) && !is_under_way(state, playing)) {
        set_aside(turn, playing);
    }
}

// It is then stranded, and so ends with the turn.
void cut_short(Turn& turn, const Cell& playing) {
    const State& state = turn.state();
    const Cutscene& cutscene = cutscene_in(turn.world(), playing);
    const Ref actor = actor_of(state, playing);
    for (const auto* points : {&cutscene.points, &cutscene.joins, &cutscene.decisions}) {
        for (const Symbol point : *points) {
            turn.set({Aspect::waiting, actor, index_of(point)}, 0);
        }
    }
    for (const Symbol decision : cutscene.decisions) {
        if (const auto audience = find_audience(state, Aspect::deciding, decision, actor)) {
            turn.set({Aspect::deciding, *audience, index_of(decision)}, 0);
        }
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

bool stop_cutscene_at(Turn& turn, Script at) {
    const auto playing = cutscene_at(turn, at);
    if (playing) {
        cut_short(turn, *playing);
    }
    return playing.has_value();
}

void stop_cutscenes_of(Turn& turn, Ref player) {
    const State& state = turn.state();
    if (turn.world().cutscenes.empty()) {
        return;
    }
    for (const Cell& cell : state.changed_cells()) {
        if (!is_one_of<Aspect::held, Aspect::waiting>(cell.aspect) ||
            !turn.world().cutscenes.contains(Symbol{cell.item})) {
            continue;
        }
        if (cell.aspect == Aspect::held && (player == none || player == actor_of(state, cell))) {
            cut_short(turn, cell);
        } else if (cell.aspect == Aspect::waiting && (player == none || player == cell.subject)) {
            turn.set(cell, 0);  // This showing has yet to begin.
        }
    }
}

void free_onlookers(Turn& turn, const Cell& deciding) {
    const State& state = turn.state();
    const Ref actor = unmarked(state.peek(deciding));
    if (!state.is_player(actor)) {
        return;
    }
    for (const auto& [id, cutscene] : turn.world().cutscenes) {
        const auto audience = std::ranges::count(cutscene.decisions, Symbol{deciding.item}) > 0
                                  ? find_audience(state, Aspect::held, id, actor)
                                  : std::nullopt;
        const Cell playing{Aspect::held, audience.value_or(actor), index_of(id)};
        if (playing.subject == actor || !is_under_way(state, playing)) {
            continue;
        }
        std::vector<Ref> others = players_in_audience(state, playing.subject);
        std::erase(others, actor);
        if (std::ranges::all_of(others,
                                [&](Ref one) { return can_decide(state, one, deciding); })) {
            continue;
        }
        set_aside(turn, playing);
        for (const Ref other : others) {
            turn.act_as(other, [&] {
                turn.note(happening::Told{worded(state, "scene_waits"_msg, {.actor = other})});
            });
        }
    }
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
