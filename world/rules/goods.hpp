#pragma once

#include <span>

#include "world/rules/turn.hpp"

// These functions are the only ones that change the amounts of counted things.
namespace stanze::world {

// Moves that many, or as many as there are, emptying the holders in order. With no place to go,
// they leave the game. Returns how many were moved.
Value transfer(Turn& turn, Lot lot, std::span<const Ref> from, Ref to);

// Brings them into the game, as far as the limit allows. Returns how many came.
Value create(Turn& turn, Lot lot, Ref holder);

void change_amount(Turn& turn, const effect::ChangeAmount& change);

// Moves all that the holder itself has, of every counted thing.
void move_amounts(Turn& turn, Ref from, Ref to);
void move_pile(Turn& turn, Ref pile, Ref to);

// When one player begins again beside others, what they had gathered goes back to where it began.
void return_amounts(Turn& turn, Ref player);

// Returns a refusal that names each of these with its count.
Refusal refusal_about(Refusal::Reason reason, std::initializer_list<Lot> lots);

}  // namespace stanze::world
