#pragma once

#include "world/rules/turn.hpp"

namespace stanze::world {

// This may roll the dice.
bool holds(Turn& turn, const Conditions& conditions);

// For showing what is on offer: it leaves the dice alone, and takes any chance for granted.
bool may_hold(const State& state, Ref actor, const Conditions& conditions);

Value value_of(const State& state, Ref actor, const Quantity& quantity);

const Role* role_of(const State& state, Ref player);

}  // namespace stanze::world
