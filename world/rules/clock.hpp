#pragma once

#include "world/rules/turn.hpp"

// What happens by itself as the world's time passes.
namespace stanze::world {

void pass_second(Turn& turn);

// The parts of a second, which the proof tries one by one.
void strike_hour(Turn& turn);
void settle_due(Turn& turn, const Cell& due);
void menace(Turn& turn, Ref foe, Ref player);

void schedule(Turn& turn, const Cell& cell, Value seconds_from_now);

// False if it has burnt out.
bool set_lit(Turn& turn, Ref light, bool lit);

// What absent players carry returns to the world. This goes by the wall clock, which does not stop
// when the last player leaves.
void note_absence(Turn& turn, Value wall_time);
void leave_belongings(Turn& turn, Ref player);
void release_belongings(Turn& turn, Value wall_time);

}  // namespace stanze::world
