#pragma once

#include <optional>
#include <vector>

#include "world/verbs/verbs.hpp"

// These functions are the parts of the verbs that are about counted things and wares.
namespace stanze::world {

inline bool is_for_shops(const Verb& verb) {
    return verb.name == verb::buy || verb.name == verb::sell;
}

inline bool is_known_in(const State& state, const Verb& verb) {
    return !state.shopkeepers().empty() || !is_for_shops(verb);
}

// Says whether the actor may do this to a counted thing or a ware. It is empty for anything else.
std::optional<Tried> reach_of_goods(const Turn& turn, const Action& action, Ref what);

// Returns the pile or the keeper to walk to for the action, or else what it names.
Ref where_to_reach(const State& state, Ref actor, const Action& action, Ref what);

Refusal refusal_of_ware(const State& state, Ref keeper, Ref thing);

// A Handful is some of a counted thing that the actor could part with.
struct Handful {
    Lot lot;
    std::vector<Ref> holders;
};

// It is refused with `not_held` if the actor has none, so that a first step may take some.
Result<Handful, Refusal> handful_for(const Turn& turn, const Action& action);

Tried take_some(Turn& turn, const Action& action);
Tried drop_some(Turn& turn, const Action& action);

// The target must be able to have them. Returns the action with the count that was moved.
Result<Action, Refusal> hand_over_some(Turn& turn, Action action);

}  // namespace stanze::world
