#pragma once

#include <span>
#include <vector>

#include "schema/protocol/thing_view.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

// Returns those of the things that are worn, each with its place on the figure, from back to front.
std::vector<WornView> worn_among(const State& state, std::span<const Ref> things);

// Moves it to suit the build of that stock figure, counted from 0.
void fit_to_stock_figure(WornView& worn, std::size_t figure);

}  // namespace stanze::world
