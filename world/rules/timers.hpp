#pragma once

#include "world/rules/turn.hpp"

// These functions run the author's timers. A timer is named by the cell of its slot.
namespace stanze::world {

// With no player as its actor, an effect on a player's timer is for each player who is present.
void set_timer(Turn& turn, const effect::SetTimer& set);

// Moves a timer on or back, whether it runs or not. The rules for the times that it passes fire.
void set_time_left(Turn& turn, const Cell& timer, Value left);

// Starts those that run from the start and have yet to, for the world and for all who are present.
// They wait for the world's fewest players. A player's own stand still while that player is away.
void tend_timers(Turn& turn);

// The clock has just moved on by a second. Those that have no time left run out as deadlines do.
void count_down_timers(Turn& turn);

// These are the parts of that, which the proof tries one by one.
void reach_timer_mark(Turn& turn, const Cell& timer, Value left);
void run_out_timer(Turn& turn, const Cell& timer);

// They keep the time that they have left. With none, every timer is meant.
void halt_timers_of(Turn& turn, Ref player);

}  // namespace stanze::world
