#pragma once

#include <span>
#include <vector>

#include "world/rules/action.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

// Every action that might change something and that names only these rooms, things and people,
// which must be sorted. `actions` lists those that work now, and the proof tries them all.
std::vector<Action> repertoire(const State& state, std::span<const Ref> cast);

// What the player can do here and now. Each action is tried and taken back.
std::vector<Action> possible_actions(State& state, Ref player);
std::vector<Action> possible_among(State& state, Ref player, std::span<const Action> repertoire);

// What the player's repertoire is made from: the room, and all that is in sight.
std::vector<Ref> cast_around(const State& state, Ref player);

// The same with one thing, and with first steps implied. For the player, all that needs no thing.
std::vector<Action> possible_actions(State& state, Ref player, Ref thing);

}  // namespace stanze::world
