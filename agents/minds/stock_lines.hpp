#pragma once

#include <string_view>

#include "schema/protocol/briefing.hpp"

namespace stanze::agents {

// Returns what a mind says on an occasion or in a mood, if its author has written nothing.
const Lines& stock_lines(std::string_view occasion);

}  // namespace stanze::agents
