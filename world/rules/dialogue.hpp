#pragma once

#include <vector>

#include "world/rules/turn.hpp"

// These functions lead a player through a dialogue. Each player has a conversation of their own.
namespace stanze::world {

// A player who has made their choice already needs no list, and no opening but the very first.
void enter_node(Turn& turn, Symbol id, bool has_chosen = false);

// Returns null unless the player is in a conversation with somebody who is still there.
const DialogueNode* current_node(const State& state, Ref player);

bool is_on_offer(const State& state, Ref player, const Choice& choice);
std::vector<const Choice*> choices_on_offer(const State& state, Ref player);
// A number means the choice that it stood for when the list was last shown to that player.
void list_choices(Turn& turn);
void forget_listed_choices(Turn& turn);
bool is_list_current(const State& state, Ref player);

// These return null, or 0, for what was not listed. The choice may no longer be on offer.
const Choice* choice_listed_as(const State& state, Ref player, std::size_t number);
std::size_t number_listed_for(const State& state, Ref player, Symbol choice);

void make_choice(Turn& turn, const DialogueNode& node, const Choice& choice);

}  // namespace stanze::world
