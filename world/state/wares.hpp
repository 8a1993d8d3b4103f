#pragma once

#include <vector>

#include "world/state/state.hpp"

// These functions say what shops have for sale.
namespace stanze::world {

// It is so for a counted thing that the shop sells, but starts with none of.
bool never_runs_out(const State& state, Ref keeper, Ref thing);

// Says whether the shop could sell it now. A single thing must be with the keeper or, until it is
// first bought, where the world file puts it.
bool is_in_stock(const State& state, Ref keeper, Ref thing);

// Returns the keeper who has this single thing for sale, or none.
Ref seller_of(const State& state, Ref thing);

// Returns the keeper who would sell such a thing if it were in this holder, or none.
Ref seller_within(const State& state, Ref holder, Ref thing);

// Returns a keeper in sight who sells this counted thing, or has this single one for sale.
Ref seller_in_sight(const State& state, Ref viewer, Ref thing);

bool is_keeper_in_sight(const State& state, Ref viewer, Ref keeper);

}  // namespace stanze::world
