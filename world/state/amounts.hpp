#pragma once

#include <span>
#include <vector>

#include "world/state/state.hpp"

// These functions say who has how many of a counted thing. They ask the proof's oracle for an exact
// amount only where nothing less will do.
namespace stanze::world {

inline Cell amount_cell(Ref holder, Ref thing) {
    return {Aspect::amount, holder, index_of(thing)};
}

// Returns the pile that shows them, or none if the holder has none.
Ref pile_of(const State& state, Ref holder, Ref thing);

// Returns the character who is the holder or carries it, or none.
Ref owner_of(const State& state, Ref holder);

// Returns false if nothing in the game could put any of it there.
bool can_hold_some(const State& state, Ref holder, Ref thing);

// Returns the holder, and then the things within it that have some. What a room's people carry is
// not the room's.
std::vector<Ref> holders_within(const State& state, Ref holder, Ref thing);

// This is the same, less what is hidden or locked away. A purse need not be open to be paid from.
std::vector<Ref> holders_at_hand(const State& state, Ref owner, Ref thing);

Value amount_among(const State& state, std::span<const Ref> holders, Ref thing);
bool is_amount_in(const State& state, std::span<const Ref> holders, Ref thing, Range range);

// Returns how many of a counted thing the holder has, with those inside what it holds.
Value amount_within(const State& state, Ref holder, Ref thing);

Value weight_of_amounts_within(const State& state, Ref holder);

}  // namespace stanze::world
