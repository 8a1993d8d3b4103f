#pragma once

#include <optional>
#include <string_view>

#include "world/verbs/orders.hpp"

namespace stanze::world {

// Reads "Mara, repair the engine", "tell everyone to report", "order Mara" or "crew".
std::optional<Action> read_order(const State& state, Ref actor, std::string_view line);

// Reads an order for an activity that names nobody. It goes to whoever in earshot suits it best.
std::optional<Action> read_order_to_anybody(const State& state, Ref actor, std::string_view line);

}  // namespace stanze::world
