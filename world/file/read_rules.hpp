#pragma once

#include "world/file/reader.hpp"

namespace stanze::world {

Conditions read_conditions(Reader& reader, Reader::Maybe list);

// Adds them to the world's code. Their waits are saved under the owner's name.
Script read_effects(Reader& reader, Reader::Maybe list, const std::string& owner);

void read_rules(Reader& reader, Reader::Maybe list);

// A variable, which "of": "player" among the other keys makes the player's.
Slot read_variable(Reader& reader, Aspect aspect, const Node& name, Fields& others);

// A whole number in the range, {"number": V} or {"doing": ACTIVITY}.
Quantity read_quantity(Reader& reader, const Node& node, Range range);

// A character's, or for "actor" the player's.
Slot read_attribute(Reader& reader, Aspect aspect, const Node& who);

}  // namespace stanze::world
