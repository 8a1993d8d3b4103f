#pragma once

#include <span>
#include <string_view>

#include "schema/fact.hpp"
#include "schema/protocol/traveller.hpp"
#include "world/state/state.hpp"

// A keepsake is a thing as it is carried through a portal. No world file describes another world's
// things, so these functions add them to a state and save them with the game.
namespace stanze::world {

bool is_id_of_keepsake(std::string_view id);

Keepsake keepsake_of(const State& state, Ref thing);

// Finds a thing of this world or of another. Returns none if it has not been here.
Ref find_keepsake(const State& state, const Keepsake& keepsake);

// It is off stage, unless it is here already.
Ref add_keepsake(State& state, const Keepsake& keepsake);

Fact fact_of(const Keepsake& keepsake);
void add_keepsakes(State& state, std::span<const Fact> facts);

}  // namespace stanze::world
