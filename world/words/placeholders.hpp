#pragma once

#include <string>

#include "world/state/state.hpp"

namespace stanze::world {

// Returns an author's text with each "{number V}" and "{text V}" filled in.
std::string with_variables(const State& state, Ref actor, const std::string& text);

// This fills in "{name}" too.
std::string filled_in(const State& state, Ref actor, const std::string& text);

}  // namespace stanze::world
