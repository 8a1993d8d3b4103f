#include <algorithm>

#include "world/rules/bodies.hpp"
#include "world/rules/progress.hpp"
#include "world/verbs/behaviour.hpp"

namespace stanze::world::behaviour {

using enum Refusal::Reason;

namespace {

constexpr Value gratitude = 2;

void score_for(Turn& turn, Ref thing) {
    const State& state = turn.state();
    const bool counts =
        state.oracle() == nullptr || state.oracle()->matters({Aspect::points, turn.actor()});
    if (state[thing].points != 0 && counts && state.is_player(turn.actor()) &&
        !state.is(Aspect::scored, thing)) {
        turn.set({Aspect::scored, thing}, 1);
        award(turn, state[thing].points);
    }
}

}  // namespace

Tried take(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const Ref thing = action.thing;
    if (state[thing].kind == Kind::character) {
        return refuse(is_somebody, {thing});
    }
    if (state.is_at(thing, turn.actor())) {
        return refuse(already_held, {thing});
    }
    if (const Ref carrier = state.carrier_of(thing);
        carrier != none && carrier != turn.actor() && !state.is(Aspect::lent, thing)) {
        return refuse(held_by_another, {carrier, thing});
    }
    if (state[thing].fixed) {
        return refuse(fixed, {thing});
    }
    if (!can_carry(state, turn.actor(), thing)) {
        return refuse(too_heavy, {thing});
    }
    turn.move(thing, turn.actor());
    turn.note(happening::Did{{.verb = action.verb, .thing = thing}});
    score_for(turn, thing);
    return {};
}

Tried drop(Turn& turn, const Action& action) {
    return can_part_with(turn.state(), turn.actor(), action.thing).and_then([&] {
        turn.move(action.thing, turn.room());
        return done(turn, {.verb = action.verb, .thing = action.thing});
    });
}

Tried put(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const Entity& holder = state[action.target];
    if (!holder.takes_things()) {
        return refuse(holds_nothing, {action.target});
    }
    if (state[action.thing].takes_things() || state.is_within(action.target, action.thing)) {
        return refuse(too_bulky, {action.thing});
    }
    if (const Ref carrier = state.carrier_of(action.target);
        carrier != none && carrier != turn.actor()) {
        return refuse(held_by_another, {carrier, action.target});
    }
    return can_part_with(state, turn.actor(), action.thing).and_then([&]() -> Tried {
        if (!state.is(Aspect::open, action.target)) {
            return refuse(closed, {action.target});
        }
        turn.move(action.thing, action.target);
        return done(turn, {"put", action.thing, action.target, holder.container ? "in" : "on"});
    });
}

Tried give(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const Ref to = action.target;
    const bool is_liked = std::ranges::count(state[to].likes, action.thing) > 0;
    if (state[to].kind != Kind::character) {
        return refuse(is_nobody, {to});
    }
    if (const Tried free = can_part_with(state, turn.actor(), action.thing); !free) {
        return free;
    }
    if (to == turn.actor()) {
        return refuse(already_held, {action.thing});
    }
    if (!is_liked && !state.is_played(to)) {
        return refuse(unwanted, {to, action.thing});
    }
    if (state.is_player(to) && !can_carry(state, to, action.thing)) {
        return refuse(too_heavy_for, {to, action.thing});
    }
    turn.move(action.thing, to);
    if (is_liked) {
        turn.add({Aspect::hostility, to}, -gratitude, hostility_range);
        turn.add({Aspect::liking, to, index_of(turn.actor())}, gratitude, liking_range);
    } else if (!state.is_player(to)) {
        turn.set({Aspect::lent, action.thing}, 1);  // So that no puzzle's piece is lost this way.
    }
    turn.note(happening::Did{.action = {"give", action.thing, to}, .is_by_rule = is_liked});
    return {};
}

}  // namespace stanze::world::behaviour
