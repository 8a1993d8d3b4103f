#pragma once

#include <functional>

#include "frontends/graphical/widgets/studio.hpp"
#include "schema/protocol/view.hpp"

namespace stanze::graphical {

// Draws the map within the box. A click on a room that has been seen calls `go_to`.
void draw_map(Studio& ui, const Box& box, const MapView& map,
              const std::function<void(const EntityId& room)>& go_to);

}  // namespace stanze::graphical
