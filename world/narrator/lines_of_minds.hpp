#pragma once

#include <span>
#include <string>

#include "schema/protocol/request.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

// Returns what somebody says, acts out or thinks: a mind's sayings, and then the words. Only
// placeholders that the author has written in the lines of their mind are filled in, since a mind
// may repeat a player's words.
std::string line_of_mind(const State& state, Ref speaker, std::span<const Saying> sayings,
                         const std::string& words);

}  // namespace stanze::world
