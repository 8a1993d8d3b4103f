#pragma once

#include <string>
#include <vector>

#include "frontends/graphical/widgets/ui_context.hpp"

namespace stanze::graphical {

// Draws a story's status line in the upper half of the pane, and returns its height.
double draw_status(UiContext& ui, const std::vector<std::string>& status, const Box& pane);

}  // namespace stanze::graphical
