#pragma once

#include <string>
#include <vector>

#include "agents/client/view_mirror.hpp"
#include "frontends/terminal/cells.hpp"

namespace stanze::terminal {

// The side panels, top to bottom: room, exits, who is here, inventory, map. Of those
// a story has only the room and who is here.
std::vector<StyledLine> draw_panels(const agents::ViewMirror& mirror, int width, int height);

// The names of the others who are here, in order.
std::vector<std::string> company_in(const View& view);

}  // namespace stanze::terminal
