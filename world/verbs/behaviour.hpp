#pragma once

#include "world/rules/turn.hpp"

// What each verb does when no rule takes its place. The action has the verb's shape, and names
// only what the actor can see.
namespace stanze::world::behaviour {

// carrying.cpp
Tried take(Turn& turn, const Action& action);
Tried drop(Turn& turn, const Action& action);
Tried put(Turn& turn, const Action& action);
Tried give(Turn& turn, const Action& action);

// trading.cpp
Tried offer(Turn& turn, const Action& action);
Tried accept(Turn& turn, const Action& action);
Tried decline(Turn& turn, const Action& action);

// things.cpp
Tried open(Turn& turn, const Action& action);
Tried close(Turn& turn, const Action& action);
Tried lock(Turn& turn, const Action& action);
Tried unlock(Turn& turn, const Action& action);
Tried light(Turn& turn, const Action& action);
Tried extinguish(Turn& turn, const Action& action);
Tried consume(Turn& turn, const Action& action);
Tried wear(Turn& turn, const Action& action);
Tried take_off(Turn& turn, const Action& action);
Tried combine(Turn& turn, const Action& action);
Tried use(Turn& turn, const Action& action);

// exploring.cpp
Tried go(Turn& turn, const Action& action);
Tried step_in(Turn& turn, const Action& action);
Tried step_out(Turn& turn, const Action& action);
Tried ponder(Turn& turn, const Action& action);
Tried look(Turn& turn, const Action& action);
Tried examine(Turn& turn, const Action& action);
Tried inventory(Turn& turn, const Action& action);
Tried search(Turn& turn, const Action& action);
Tried wait(Turn& turn, const Action& action);
Tried hint(Turn& turn, const Action& action);

// people.cpp
Tried say(Turn& turn, const Action& action);
Tried whisper(Turn& turn, const Action& action);
Tried emote(Turn& turn, const Action& action);
Tried talk(Turn& turn, const Action& action);
Tried choose(Turn& turn, const Action& action);
Tried ask(Turn& turn, const Action& action);
Tried attack(Turn& turn, const Action& action);
Tried become(Turn& turn, const Action& action);

inline Tried can_part_with(const State& state, Ref owner, Ref thing) {
    if (!state.is_within(thing, owner)) {
        return refuse(Refusal::Reason::not_held, {thing});
    }
    return state[thing].fixed ? refuse(Refusal::Reason::fixed, {thing}) : Tried{};
}

inline Tried done(const Turn& turn, const Action& action) {
    turn.note(happening::Did{action});
    return {};
}

}  // namespace stanze::world::behaviour
