#pragma once

#include <string>

#include "world/rules/turn.hpp"

// These functions keep points and quests, and begin and end a game.
namespace stanze::world {

void start_if_new(Turn& turn);
void end_game(Turn& turn, const std::string& text, bool won);

// With personal puzzles, a game has ended only once it has for every player.
bool has_ended(const State& state);

void award(Turn& turn, Value points);

void advance_goal(Turn& turn, Symbol goal, Progress to);
bool is_in_journal(const State& state, Ref player, Symbol goal);
bool is_complete(const State& state, Ref player, Symbol goal);
// Returns the empty symbol if no open goal has hints.
Symbol goal_to_hint_at(const State& state, Ref player);
void give_hint(Turn& turn);

}  // namespace stanze::world
