#pragma once

#include <string>

#include "world/rules/turn.hpp"

// These functions move, weigh, hurt and kill characters, and fire the rules that this sets off.
namespace stanze::world {

void travel(Turn& turn, Ref to, const std::string& direction = {}, bool is_in_passing = false);

Value carrying_limit(const State& state, Ref character);
Value weight_within(const State& state, Ref holder);

// Says whether the character could hold this thing too, having given the other away.
bool can_carry(const State& state, Ref character, Lot gained, Lot given_away);
inline bool can_carry(const State& state, Ref character, Ref thing) {
    return can_carry(state, character, {thing, 1}, {});
}

// Returns how many more of a counted thing the character could carry.
Value how_many_fit(const State& state, Ref character, Ref thing);

void change_health(Turn& turn, Ref who, Value amount);
void strike(Turn& turn, Ref attacker, Ref victim, Value damage);
void die(Turn& turn, Ref who);

}  // namespace stanze::world
