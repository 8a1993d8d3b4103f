#pragma once

#include <vector>

#include "agents/client/view_mirror.hpp"
#include "frontends/terminal/cells.hpp"

namespace stanze::terminal {

// The side panels, top to bottom: room, exits, who is here, inventory, map.
std::vector<StyledLine> draw_panels(const agents::ViewMirror& mirror, int width, int height);

}  // namespace stanze::terminal
