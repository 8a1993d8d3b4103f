#pragma once

#include "world/verbs/verbs.hpp"

// Each family of verbs has a file of that name, which ends with its rows. To add a verb, write its
// function and its row there. A verb that calls `done` needs no wording of its own.
namespace stanze::world::families {

extern const std::span<const Verb> exploring;
extern const std::span<const Verb> carrying;
extern const std::span<const Verb> things;
extern const std::span<const Verb> people;
extern const std::span<const Verb> trading;
extern const std::span<const Verb> shopping;
extern const std::span<const Verb> responding;
extern const std::span<const Verb> information;

using enum Refusal::Reason;
using Syntax = Verb::Syntax;
using Prefers = Verb::Prefers;
using InMenu = Verb::InMenu;

// These three are the usual values of a row's `npcs_may`.
inline bool always(const State& /*state*/, const Action& /*action*/) {
    return true;
}

inline bool never(const State& /*state*/, const Action& /*action*/) {
    return false;
}

inline bool if_lent(const State& state, const Action& action) {
    return action.thing != none && state.is(Aspect::lent, action.thing);
}

inline Tried can_part_with(const State& state, Ref owner, Ref thing) {
    if (!state.is_within(thing, owner)) {
        return refuse(not_held, {thing});
    }
    return state[thing].fixed ? refuse(fixed, {thing}) : Tried{};
}

// Has the narrator tell of the action by its verb: "Ada opens the chest."
inline Tried done(const Turn& turn, const Action& action) {
    turn.note(happening::Did{action});
    return {};
}

}  // namespace stanze::world::families
