#pragma once

#include "world/rules/turn.hpp"

// These functions do what happens by itself as the world's time passes.
namespace stanze::world {

inline constexpr Value seconds_between_blows = 5;

void pass_second(Turn& turn);

// These are the parts of a second, which the proof tries one by one.
void strike_hour(Turn& turn);
void settle_due(Turn& turn, const Cell& due);
void strike_if_enraged(Turn& turn, Ref foe, Ref player);

void schedule(Turn& turn, const Cell& cell, Value seconds_from_now);

// Returns false if it has burnt out.
bool set_lit(Turn& turn, Ref light, bool lit);

}  // namespace stanze::world
