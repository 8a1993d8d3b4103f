#pragma once

#include <span>
#include <string_view>

#include "schema/fact.hpp"
#include "schema/protocol/traveller.hpp"
#include "world/state/state.hpp"

// Things from other worlds, which no world file describes, and so are saved with the game.
namespace stanze::world {

bool is_id_of_keepsake(std::string_view id);

// For any thing.
Keepsake keepsake_of(const State& state, Ref thing);

// One of this world's or of another's; none if it has not been here.
Ref find_keepsake(const State& state, const Keepsake& keepsake);

// It is off stage, unless it is here already.
Ref add_keepsake(State& state, const Keepsake& keepsake);

Fact fact_of(const Keepsake& keepsake);
void add_keepsakes(State& state, std::span<const Fact> facts);

}  // namespace stanze::world
