#pragma once

#include <vector>

#include "world/rules/turn.hpp"

// These functions free the things of players who are away, so that the others can play on.
namespace stanze::world {

// Returns what absent players carry in plain view, and the keys that they have locked in with them.
std::vector<Ref> things_kept_by_absent(const State& state);

// Returns the absent player who keeps it, or none. The proof gets none.
Ref absent_keeper_of(const State& state, Ref thing);

// The actor takes it from that player, which is allowed among friends.
Tried borrow(Turn& turn, Ref keeper, Ref thing);

// These go by the wall clock, which does not stop when the last player leaves.
void note_absence(Turn& turn, Value wall_time);
void release_belongings(Turn& turn, Value wall_time);
void release_stranded_keys(Turn& turn);
// The game has stood still for so long, which counts as nobody's absence.
void excuse_absences(Turn& turn, Value seconds);

// A cut-scene may give things to an actor who has long been away. They are released in their turn.
void note_gifts_to_absent(Turn& turn);

// The proof gives back stranded keys with this, one door at a time.
void move_key_if_stranded(Turn& turn, Ref door);

// This is for a player who will never be back.
void release_for_good(Turn& turn, Ref player);

// If an absent player carries the thing, they will be told that it has been taken.
void note_loss(Turn& turn, Ref thing);
void note_missed(Turn& turn, Ref player, Ref thing);
void tell_of_losses(Turn& turn);

}  // namespace stanze::world
