#include <algorithm>

#include "world/rules/absence.hpp"
#include "world/rules/bodies.hpp"
#include "world/rules/clock.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/behaviour.hpp"

namespace stanze::world::behaviour {

using enum Refusal::Reason;
using What = happening::Befell::What;

namespace {

Tried is_in_hand(const Turn& turn, Ref thing) {
    return turn.state().is_within(thing, turn.actor()) ? Tried{} : refuse(not_held, {thing});
}

Tried can_turn_key(const Turn& turn, const Action& action) {
    const Ref key = turn.state()[action.thing].key;
    if (action.target != none && action.target != key) {
        return refuse(wrong_key, {action.target});
    }
    if (key == none || !is_in_sight(turn.state(), turn.actor(), key)) {
        const Ref keeper = absent_keeper_of(turn.state(), key);
        return keeper != none ? refuse(held_by_absent, {keeper, key})
                              : refuse(no_key, {action.thing});
    }
    return is_in_hand(turn, key);
}

Tried turn_key(Turn& turn, const Action& action, bool to_locked) {
    const State& state = turn.state();
    const bool is_locked = state.is(Aspect::locked, action.thing);
    if (state[action.thing].key == none && !is_locked) {
        return refuse(cannot, {action.thing}, action.verb);
    }
    if (is_locked == to_locked) {
        return refuse(already, {action.thing}, to_locked ? "locked" : "unlocked");
    }
    return can_turn_key(turn, action).and_then([&] {
        turn.set({Aspect::locked, action.thing}, to_locked ? 1 : 0);
        turn.set({Aspect::open, action.thing}, 0);
        return done(turn, {action.verb, action.thing, state[action.thing].key});
    });
}

Tried switch_light(Turn& turn, const Action& action, bool lit) {
    if (!turn.state()[action.thing].light) {
        return refuse(cannot, {action.thing}, action.verb);
    }
    if (turn.state().is(Aspect::lit, action.thing) == lit) {
        return refuse(already, {action.thing}, lit ? "lit" : "out");
    }
    const bool is_told = turn.state().oracle() == nullptr;
    const bool was_dark = is_told && !is_lit(turn.state(), turn.room());
    if (!set_lit(turn, action.thing, lit)) {
        return refuse(burnt_out, {action.thing});
    }
    turn.note(happening::Did{{action.verb, action.thing}});
    if (is_told && was_dark == is_lit(turn.state(), turn.room())) {
        turn.note(happening::Report::room);
    }
    return {};
}

}  // namespace

Tried open(Turn& turn, const Action& action) {
    const State& state = turn.state();
    if (!state[action.thing].openable) {
        return refuse(cannot, {action.thing}, action.verb);
    }
    if (state.is(Aspect::open, action.thing)) {
        return refuse(already, {action.thing}, "open");
    }
    if (state.is(Aspect::locked, action.thing)) {
        return refuse(locked, {action.thing});
    }
    turn.set({Aspect::open, action.thing}, 1);
    return done(turn, {action.verb, action.thing});
}

Tried close(Turn& turn, const Action& action) {
    if (!turn.state()[action.thing].openable) {
        return refuse(cannot, {action.thing}, action.verb);
    }
    if (!turn.state().is(Aspect::open, action.thing)) {
        return refuse(already, {action.thing}, "closed");
    }
    turn.set({Aspect::open, action.thing}, 0);
    return done(turn, {action.verb, action.thing});
}

Tried lock(Turn& turn, const Action& action) {
    return turn_key(turn, action, true);
}

Tried unlock(Turn& turn, const Action& action) {
    return turn_key(turn, action, false);
}

Tried light(Turn& turn, const Action& action) {
    return switch_light(turn, action, true);
}

Tried extinguish(Turn& turn, const Action& action) {
    return switch_light(turn, action, false);
}

Tried consume(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const Ref thing = action.thing;
    const auto& nourishment = state[thing].nourishment;
    if (!nourishment || nourishment->is_drink != (action.verb == "drink")) {
        return refuse(cannot, {thing}, action.verb);
    }
    if (!state[thing].fixed && !state.is_within(thing, turn.actor())) {
        return refuse(not_held, {thing});
    }
    const Cell helpings{Aspect::helpings, thing};
    const Value left = state.get(helpings) - 1;
    turn.note(
        happening::Did{{nourishment->count > 1 ? action.verb + " some of" : action.verb, thing}});
    turn.set(helpings, left > 0 ? left : nourishment->count);  // Whole again, should it return.
    if (left <= 0) {
        turn.move(thing, none);
    }
    if (left <= 0 && nourishment->count > 1) {
        turn.note(happening::Befell{What::finished, thing});
    }
    change_health(turn, turn.actor(), nourishment->health);
    return {};
}

Tried wear(Turn& turn, const Action& action) {
    if (!turn.state()[action.thing].wearable) {
        return refuse(cannot, {action.thing}, action.verb);
    }
    if (!turn.state().is_at(action.thing, turn.actor())) {
        return refuse(not_held, {action.thing});
    }
    if (turn.state().is(Aspect::worn, action.thing)) {
        return refuse(already, {action.thing}, "on");
    }
    turn.set({Aspect::worn, action.thing}, 1);
    return done(turn, {"put on", action.thing});
}

Tried take_off(Turn& turn, const Action& action) {
    if (!turn.state().is(Aspect::worn, action.thing)) {
        return refuse(not_worn, {action.thing});
    }
    turn.set({Aspect::worn, action.thing}, 0);
    return done(turn, {action.verb, action.thing});
}

Tried combine(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const auto& wholes = state[action.thing].part_of;
    const auto whole = std::ranges::find_first_of(wholes, state[action.target].part_of);
    if (whole == wholes.end() || action.thing == action.target) {
        return refuse(do_not_combine, {action.thing, action.target});
    }
    return is_in_hand(turn, action.thing)
        .and_then([&] { return is_in_hand(turn, action.target); })
        .map([&] {
            turn.note(happening::Did{{"combine", action.thing, action.target}});
            turn.move(action.thing, none);
            turn.move(action.target, none);
            turn.move(*whole, turn.actor());
            turn.note(happening::Befell{What::made, *whole});
        });
}

Tried use(Turn& /*turn*/, const Action& /*action*/) {
    return refuse(nothing_happens);
}

}  // namespace stanze::world::behaviour
