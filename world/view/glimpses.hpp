#pragma once

#include <optional>
#include <span>
#include <vector>

#include "schema/protocol/view.hpp"
#include "world/rules/turn.hpp"

// Most turns only move one or two things or people. Then it is enough to look at those, however
// full the room is.
namespace stanze::world {

// Whether nothing else looks different for its coming or going.
bool moves_alone(const State& state, Ref what);

// Nothing if the turn was not of that kind.
std::optional<std::vector<EntityId>> all_that_looks_different(const Turn& turn);

SceneChange glimpse_of(const State& state, Ref room, std::span<const EntityId> ids);

}  // namespace stanze::world
