#pragma once

#include <optional>
#include <span>
#include <vector>

#include "schema/fact.hpp"
#include "world/model/world.hpp"

namespace stanze::world {

// Returns all the facts under this world's ids, or nothing if they are so already. A game lists the
// renamings that it has followed, so it follows each once, and goes back if one is undone.
std::optional<std::vector<Fact>> follow_renamings(const World& world, std::span<const Fact> facts);

// This is for an id that was kept outside the game, such as that of a thing beyond a portal.
EntityId present_id(const World& world, EntityId id);

}  // namespace stanze::world
