#pragma once

#include <string>
#include <string_view>

#include "world/state/state.hpp"

namespace stanze::world {

// Returns an author's text with "{name}", "{number V}", "{text V}", "{timer T}" and "{count THING}"
// filled in for this player, who may be none. A blank that names nothing stays as it is.
std::string filled_in(const State& state, Ref actor, const std::string& text);

// Appends the value of one such blank, and returns whether it is one.
bool append_placeholder(const State& state, Ref actor, std::string_view blank, std::string& whole);

}  // namespace stanze::world
