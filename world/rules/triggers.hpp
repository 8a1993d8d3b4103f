#pragma once

#include <cstdint>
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

// Passwords are passed over here, since they are heard first. See answers.hpp.
enum class Answers : std::uint8_t { are_given, are_spoken };

// Returns nothing if no rule takes the command, and the verb is to act as usual. A rule that wants
// an answer asks for it, if the action has none.
std::optional<Tried> offer_to_rules(Turn& turn, const Action& action, Answers answers);

// Runs a live rule if its conditions hold, and returns whether they did.
bool run_if_it_holds(Turn& turn, const Rule& rule);

}  // namespace stanze::world
