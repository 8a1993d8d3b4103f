#pragma once

#include <string_view>

#include "schema/protocol/briefing.hpp"

namespace stanze::agents {

// For each occasion and mood, what a mind says whose author has not written its own.
const Lines& stock_lines(std::string_view occasion);

}  // namespace stanze::agents
