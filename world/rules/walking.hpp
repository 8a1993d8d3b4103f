#pragma once

#include "world/rules/turn.hpp"

// These functions move people within a room.
namespace stanze::world {

// These set off no rule, so where somebody stands never stops a player who cannot see it. Only a
// rule takes somebody through a barrier.
void walk(Turn& turn, Ref who, Point to);
void walk_by_rule(Turn& turn, Ref who, Point to);
void walk_in(Turn& turn, Ref from);

// This is a player's own walk, which enters and leaves regions. It first cuts their last one short.
void stroll(Turn& turn, Point to, int short_by);

void cross(Turn& turn, Ref region, bool inwards);
void leave_regions(Turn& turn);

}  // namespace stanze::world
