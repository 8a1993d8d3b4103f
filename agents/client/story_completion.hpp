#pragma once

#include <string>
#include <vector>

#include "agents/client/view_mirror.hpp"

namespace stanze::agents {

// Returns the ways to finish a line that starts with "@". A story's own words are unknown.
std::vector<std::string> story_completions(const std::string& typed, const ViewMirror& mirror);

}  // namespace stanze::agents
