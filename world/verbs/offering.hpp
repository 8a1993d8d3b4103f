#pragma once

#include <optional>

#include "world/rules/turn.hpp"
#include "world/verbs/everyday_verbs.hpp"

// These functions see to it that nobody parts with more than they meant to.
namespace stanze::world {

// Each is for an action that names a thing, and that no rule has taken.
Tried show_thing(Turn& turn, Action action, const EverydayVerb& verb);
Tried feed(Turn& turn, Action action, const EverydayVerb& verb);

// Refuses to hand over a bag of buns for "a bun". It gives nothing if the action is harmless.
std::optional<Tried> refuse_whole_for_part(const Turn& turn, const Action& action);

}  // namespace stanze::world
