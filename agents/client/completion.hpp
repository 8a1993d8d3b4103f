#pragma once

#include <string>
#include <vector>

#include "agents/client/view_mirror.hpp"

namespace stanze::agents {

// Returns the typed text with its last word finished, in each way that suits what the player sees.
// A story's own words are unknown, so there only a first word that starts with "@" is finished.
std::vector<std::string> completions(const std::string& typed, const ViewMirror& mirror);

}  // namespace stanze::agents
