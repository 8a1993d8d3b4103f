#pragma once

#include <vector>

#include "world/rules/turn.hpp"

namespace stanze::world {

void enter_node(Turn& turn, Symbol id);

// Null unless the player is in a conversation with somebody who is still there.
const DialogueNode* current_node(const State& state, Ref player);

bool is_on_offer(const State& state, Ref player, const Choice& choice);
std::vector<const Choice*> choices_on_offer(const State& state, Ref player);
void make_choice(Turn& turn, const DialogueNode& node, const Choice& choice);

}  // namespace stanze::world
