#include "world/rules/behaviour.hpp"

#include <algorithm>

#include "world/rules/conditions.hpp"

namespace stanze::world::behaviour {

using enum Refusal::Reason;

namespace {

bool can_part_with(Turn& turn, Ref thing) {
    if (turn.state().holder_of(thing) != turn.actor()) {
        turn.refuse(not_held, {thing});
        return false;
    }
    if (turn.state()[thing].fixed) {
        turn.refuse(fixed, {thing});
        return false;
    }
    return true;
}

}  // namespace

void go(Turn& turn, const Action& action) {
    const Ref from = turn.room();
    const auto& exits = turn.state()[from].exits;
    const auto exit = std::ranges::find(exits, action.direction, &Exit::direction);
    if (exit == exits.end()) {
        turn.refuse(no_exit, {from});
    } else if (holds(turn.state(), turn.actor(), exit->conditions)) {
        turn.move(turn.actor(), exit->to);
        turn.note(happening::Went{from, exit->to, exit->direction});
        turn.note(happening::Looked{});
    } else if (exit->otherwise.empty()) {
        turn.refuse(barred);
    } else {
        turn.note(happening::Told{.text = exit->otherwise, .is_refusal = true});
    }
}

void examine(Turn& turn, const Action& action) {
    turn.note(happening::Examined{action.thing});
}

void take(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const Ref thing = action.thing;
    const Ref holder = state.holder_of(thing);
    if (state[thing].kind == Kind::character) {
        turn.refuse(is_somebody, {thing});
    } else if (state.place_of(thing) == turn.actor()) {
        turn.refuse(already_held, {thing});
    } else if (holder != none && holder != turn.actor() && state.get({Aspect::lent, thing}) == 0) {
        turn.refuse(held_by_another, {holder, thing});
    } else if (state[thing].fixed) {
        turn.refuse(fixed, {thing});
    } else {
        turn.move(thing, turn.actor());
        turn.note(happening::Took{thing});
    }
}

void drop(Turn& turn, const Action& action) {
    if (can_part_with(turn, action.thing)) {
        turn.move(action.thing, turn.room());
        turn.note(happening::Dropped{action.thing});
    }
}

void give(Turn& turn, const Action& action) {
    const State& state = turn.state();
    if (!can_part_with(turn, action.thing)) {
        return;
    }
    if (state[action.target].kind != Kind::character) {
        turn.refuse(is_nobody, {action.target});
    } else if (action.target == turn.actor()) {
        turn.refuse(already_held, {action.thing});
    } else if (!state.is_played(action.target)) {
        turn.refuse(unwanted, {action.target, action.thing});
    } else {
        turn.move(action.thing, action.target);
        // A gift that no rule asked for must not put a puzzle's piece out of reach.
        turn.set({Aspect::lent, action.thing}, state.is_player(action.target) ? 0 : 1);
        turn.note(happening::Gave{action.thing, action.target});
    }
}

void say(Turn& turn, const Action& action) {
    turn.note(happening::Said{action.text});
}

void whisper(Turn& turn, const Action& action) {
    if (turn.state()[action.target].kind != Kind::character) {
        turn.refuse(is_nobody, {action.target});
    } else if (action.target == turn.actor()) {
        turn.refuse(is_self);
    } else {
        turn.note(happening::Whispered{action.target, action.text});
    }
}

void emote(Turn& turn, const Action& action) {
    turn.note(happening::Emoted{action.text});
}

void nothing(Turn& turn, const Action& /*action*/) {
    turn.refuse(nothing_happens);
}

}  // namespace stanze::world::behaviour
