#pragma once

#include <string>
#include <vector>

#include "agents/client/view_mirror.hpp"

namespace stanze::terminal {

// Returns the typed text with its last word finished, in each way that suits what the player sees.
std::vector<std::string> completions(const std::string& typed, const agents::ViewMirror& mirror);

}  // namespace stanze::terminal
