#pragma once

#include "schema/mind.hpp"
#include "world/file/reader.hpp"

namespace stanze::world {

MindDescription read_mind(Reader& reader, const Node& node, const EntityId& body);

}  // namespace stanze::world
