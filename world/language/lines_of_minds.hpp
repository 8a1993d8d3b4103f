#pragma once

#include <string>

#include "world/state/state.hpp"

namespace stanze::world {

// Returns what somebody says, acts out or thinks, with the placeholders filled in that the author
// has written in the lines of their mind. No others are, since a mind may repeat a player's words.
std::string line_of_mind(const State& state, Ref speaker, const std::string& words);

}  // namespace stanze::world
