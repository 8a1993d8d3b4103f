#pragma once

#include "world/model/world.hpp"

namespace stanze::editor {

// Says whether its description, pages or labels have one of the answers as whole words.
bool spells_out(const world::Entity& entity, const std::vector<std::string>& answers);

}  // namespace stanze::editor
