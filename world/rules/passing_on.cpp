#include "world/rules/decisions.hpp"

// These functions let the others make the decisions of a player who is away.
namespace stanze::world {

void pass_on_decisions(Turn& turn, Ref player) {
    for (const auto& [id, decision] : turn.world().decisions) {
        const Cell own{Aspect::deciding, player, index_of(id)};
        if (decision.attendees.who == Listeners::actor &&
            turn.state().is(own.aspect, own.subject, own.item)) {
            if (turn.state().is(Aspect::deciding, none, own.item)) {
                ask_later(turn, none, id);
            } else {
                turn.set({Aspect::deciding, none, own.item}, turn.state().get(own));
            }
            turn.set(own, 0);
        }
    }
}

// If the others are already being asked the same for somebody else, it waits for its turn.
void pass_on_if_abandoned(Turn& turn, const Cell& waiting) {
    const State& state = turn.state();
    const Ref player = waiting.subject;
    if (!state.is_player(player) || state.is_played(player) || turn.world().has_personal_puzzles ||
        (!state.is_among_friends() && state.is(Aspect::away_since, player)) ||
        state.is(Aspect::deciding, none, waiting.item)) {
        return;
    }
    turn.set(waiting, 0);
    turn.set({Aspect::deciding, none, waiting.item}, marked(player));
}

void take_back_decisions(Turn& turn) {
    const State& state = turn.state();
    for (const auto& [id, decision] : turn.world().decisions) {
        const Cell shared{Aspect::deciding, none, index_of(id)};
        const Cell own{Aspect::deciding, turn.actor(), index_of(id)};
        if (decision.attendees.who == Listeners::actor &&
            state.peek(shared) == marked(turn.actor()) && state.peek(own) == 0) {
            turn.set(shared, 0);
            turn.set(own, marked(decision.is_in_a_cutscene ? turn.actor() : none));
        }
    }
}

}  // namespace stanze::world
