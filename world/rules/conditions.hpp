#pragma once

#include "world/rules/turn.hpp"

// These functions judge conditions against a state.
namespace stanze::world {

// This may roll the dice.
bool holds(Turn& turn, const Conditions& conditions);

// This is for showing what is on offer. It leaves the dice alone, and takes any chance for granted.
bool may_hold(const State& state, Ref actor, const Conditions& conditions);

Value value_of(const State& state, Ref actor, const Quantity& quantity);

const Role* role_of(const State& state, Ref player);

}  // namespace stanze::world
