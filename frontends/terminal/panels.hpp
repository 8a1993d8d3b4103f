#pragma once

#include <string>
#include <vector>

#include "agents/client/view_mirror.hpp"
#include "frontends/terminal/cells.hpp"

namespace stanze::terminal {

// Draws the side panels, from the top: room, exits, who is here, inventory and map. A story has
// only the room and who is here.
std::vector<StyledLine> draw_panels(const agents::ViewMirror& mirror, int width, int height);

// Returns the sorted names of the other people who are here.
std::vector<std::string> others_in(const View& view);

}  // namespace stanze::terminal
