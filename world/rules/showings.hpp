#pragma once

#include <optional>
#include <vector>

#include "world/state/state.hpp"

// These functions tell how far a showing of a cut-scene has got. It is named by its `held` cell.
namespace stanze::world {

const Cutscene& cutscene_in(const World& world, const Cell& playing);
Ref actor_of(const State& state, const Cell& playing);

// Each place is a point or a decision.
bool is_waiting_at_any(const State& state, Ref actor, const std::vector<Symbol>& places);

// Returns the wait that ends next, among those that wait only for the clock.
std::optional<Cell> next_wait(const State& state, const Cell& playing);

// It is not while it waits for a decision that nobody who is present can make.
bool is_under_way(const State& state, const Cell& playing);

}  // namespace stanze::world
