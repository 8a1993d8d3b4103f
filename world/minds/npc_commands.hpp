#pragma once

#include "schema/protocol/request.hpp"
#include "world/rules/turn.hpp"

// These functions carry out the commands that only the mind of an NPC can give.
namespace stanze::world {

// Returns false if the input is an ordinary one, which is still to be obeyed.
bool obey_npc_command(Turn& turn, const Input& input);

// This is for an NPC whose mind has gone.
void fall_idle(Turn& turn);

}  // namespace stanze::world
