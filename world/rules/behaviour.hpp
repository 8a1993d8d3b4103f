#pragma once

#include "world/rules/turn.hpp"

// What each verb does when no rule takes its place. The action has the verb's shape, and names
// only what the actor can see.
namespace stanze::world::behaviour {

void go(Turn& turn, const Action& action);
void examine(Turn& turn, const Action& action);
void take(Turn& turn, const Action& action);
void drop(Turn& turn, const Action& action);
void give(Turn& turn, const Action& action);
void say(Turn& turn, const Action& action);
void whisper(Turn& turn, const Action& action);
void emote(Turn& turn, const Action& action);
void nothing(Turn& turn, const Action& action);

}  // namespace stanze::world::behaviour
