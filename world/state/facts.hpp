#pragma once

#include <span>

#include "schema/fact.hpp"
#include "world/state/state.hpp"

// Between cells, which count positions in one loaded world, and facts, which hold the author's ids.
namespace stanze::world {

Fact fact_of(const State& state, const Cell& cell);

// A fact that an edited world has no room for is passed over, and stays stored.
State state_from(const World& world, std::span<const Fact> facts);

}  // namespace stanze::world
