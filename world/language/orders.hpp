#pragma once

#include <optional>
#include <string_view>

#include "world/minds/orders.hpp"

namespace stanze::world {

// "Mara, repair the engine", "tell everyone to report", "order Mara" or "crew".
std::optional<Action> read_order(const State& state, Ref actor, std::string_view line);

std::optional<Directive> understand_order(const State& state, Ref npc, std::string_view words);
std::optional<happening::Mustered::Menu> menu_named(std::string_view words);

}  // namespace stanze::world
