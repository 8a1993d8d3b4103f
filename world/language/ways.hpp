#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/model/names.hpp"
#include "world/rules/action.hpp"
#include "world/rules/refusal.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

// An exit of the room, or a direction that every world knows.
std::optional<std::string> direction_named(const State& state, Ref room, WordSpan typed);

// The exit that "back", "out" or "the stairs" must mean, in a room that has none of that name.
std::optional<std::string> direction_implied(const State& state, Ref room, WordSpan typed,
                                             Ref came_from);

// Through rooms that the player has seen; none if there is no such way.
std::vector<Action> steps_to(const State& state, Ref player, Ref room);

// The steps to the nearest room of this name that the player has seen, through rooms that they have
// seen, or the step through a door or to a neighbour of this name.
Result<std::vector<Action>, Refusal> way_to(const State& state, Ref player, WordSpan typed);

}  // namespace stanze::world
