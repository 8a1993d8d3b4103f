#pragma once

#include <string>
#include <vector>

#include "world/rules/turn.hpp"

// These functions are for the rules that want a code, a password or the answer to a riddle.
namespace stanze::world {

// Returns null unless the player has been asked for an answer.
const Rule* rule_awaiting_answer(const State& state, Ref player);

// Returns the live rules that listen for a password under this verb, where the player is.
std::vector<const Rule*> passwords_for(const State& state, Ref player, const std::string& verb);

// Says whether the words would run one of them.
bool is_password(const State& state, Ref player, const std::vector<const Rule*>& rules,
                 const std::string& words);

// The actor has said the words aloud. Other words get a rule's "else" only where its conditions
// hold, or it would answer all that is said in the world.
void hear_password(Turn& turn, const std::vector<const Rule*>& rules, const std::string& words);

}  // namespace stanze::world
