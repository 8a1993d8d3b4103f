#pragma once

#include <optional>
#include <vector>

#include "schema/protocol/view.hpp"
#include "world/state/state.hpp"

// These functions give what clients are shown of activities.
namespace stanze::world {

// An NPC finds these even in the dark.
std::vector<Offer> offers_in(const State& state, Ref room);

std::optional<Occupation> occupation_of(const State& state, Ref character);
bool is_asleep(const State& state, Ref character);

}  // namespace stanze::world
