#pragma once

#include "schema/protocol/request.hpp"
#include "world/rules/turn.hpp"

// The verbs that only an NPC has.
namespace stanze::world {

// False if the input is an ordinary one, still to be obeyed.
bool obey_mind(Turn& turn, const Input& input);

// For an NPC whose mind has gone.
void fall_idle(Turn& turn);

}  // namespace stanze::world
