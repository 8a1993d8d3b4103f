#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/model/names.hpp"
#include "world/rules/action.hpp"
#include "world/rules/refusal.hpp"
#include "world/state/state.hpp"

// These functions turn words for directions and rooms into steps.
namespace stanze::world {

// Returns the id of an exit of the room, or of a direction that every world knows.
std::optional<std::string> direction_named(const State& state, Ref room, WordSpan typed,
                                           const Tongues& tongues);

// An exit that the author calls "norte" has that id, though it is the way north.
std::string exit_towards(const State& state, Ref room, const Direction& compass);

// Finds the exit that "back", "out", "up" or "the stairs" must mean, where none has that name.
std::optional<std::string> direction_implied(const State& state, Ref room, WordSpan typed,
                                             Ref came_from);

// The steps lead through seen rooms. If every way is barred, they take one, to show what bars it.
std::vector<Action> steps_to(const State& state, Ref player, Ref room);

// Returns the steps to the nearest such room of this name, or the step through a door or to a
// neighbour of this name. The way may end in an unseen room that is next to a seen one.
Result<std::vector<Action>, Refusal> way_to(const State& state, Ref player, WordSpan typed,
                                            Fit least = Fit::adjectives);

}  // namespace stanze::world
