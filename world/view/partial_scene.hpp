#pragma once

#include <optional>
#include <span>
#include <vector>

#include "schema/protocol/view.hpp"
#include "world/rules/turn.hpp"

// Most turns only move one or two things or people. Then it is enough to look at those, however
// full the room is.
namespace stanze::world {

// Returns whether nothing else looks different when this comes or goes.
bool moves_alone(const State& state, Ref what);

// Returns the few things and people that the turn moved, or nullopt if more may have changed.
std::optional<std::vector<EntityId>> all_that_looks_different(const Turn& turn);

// Returns those of them that show in the room, and lists the others as gone.
SceneChange partial_scene_of(const State& state, Ref room, std::span<const EntityId> ids);

}  // namespace stanze::world
