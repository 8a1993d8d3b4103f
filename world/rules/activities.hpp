#pragma once

#include "world/rules/turn.hpp"

// What the bodies of NPCs are busy with. An activity goes on, stint after stint, until it is
// stopped.
namespace stanze::world {

bool is_on_offer(const State& state, Ref room, Ref place, Symbol activity);

// The actor's. The place is none for a chat.
Tried begin_activity(Turn& turn, Symbol activity, Ref place, Ref partner);
void stop_activity(Turn& turn, Ref npc);
void finish_stint(Turn& turn);

// Runs the effects of a stint, if its conditions still hold.
void run_stint_effects(Turn& turn, const ActivityRule& activity);

// Of all NPCs, or of one. The count stops once it is enough.
Value count_busy(const State& state, Symbol activity, Ref who, Value enough);

// Null for a character who is idle, or whose activity has been edited away.
const ActivityRule* activity_in(const State& state, Aspect aspect, Ref character);

}  // namespace stanze::world
