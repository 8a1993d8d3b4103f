#pragma once

#include <optional>

#include "world/rules/turn.hpp"

// These functions decide which of the author's rules run, and when.
namespace stanze::world {

// A live rule is neither spent nor disabled.
bool is_live(const State& state, Ref actor, const Rule& rule);

// Runs it if it is live and its conditions hold.
void try_rule(Turn& turn, const Rule& rule);

// Tries every rule for an occasion.
void fire(Turn& turn, const char* occasion, Ref subject = none);

// Returns nothing if no rule takes the command, and the verb is to act as usual.
std::optional<Tried> offer_to_rules(Turn& turn, const Action& action);

}  // namespace stanze::world
