#pragma once

#include "world/rules/turn.hpp"

// These functions keep NPCs busy. An activity goes on, in periods called stints, until stopped.
namespace stanze::world {

bool is_on_offer(const State& state, Ref room, Ref place, Symbol activity);

// The actor begins it. The place is none for a chat.
Tried begin_activity(Turn& turn, Symbol activity, Ref place, Ref partner);
void stop_activity(Turn& turn, Ref npc);
void finish_stint(Turn& turn);

// They run only if the activity's conditions still hold.
void run_stint_effects(Turn& turn, const ActivityRule& activity);

// Counts among all NPCs, or one. It stops once it has enough.
Value count_busy(const State& state, Symbol activity, Ref who, Value enough);

// Returns null for a character who is idle, or whose activity has been edited away.
const ActivityRule* activity_in(const State& state, Aspect aspect, Ref character);

}  // namespace stanze::world
