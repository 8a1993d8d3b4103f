#pragma once

#include "world/game.hpp"
#include "world/rules/turn.hpp"

// What a native game's turn means to the coordinator: facts to store, and views to renew.
namespace stanze::world {

// All but the passing of time.
void note_changes(Outcome& outcome, const Turn& turn);

void note_coming_or_going(Outcome& outcome, const State& state, Ref player);

void append(Outcome& outcome, Outcome later);

}  // namespace stanze::world
