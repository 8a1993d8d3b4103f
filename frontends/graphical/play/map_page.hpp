#pragma once

#include <functional>

#include "frontends/graphical/widgets/ui_context.hpp"
#include "schema/protocol/view.hpp"

namespace stanze::graphical {

// A click on a room that has been seen calls `go_to`.
void draw_map(UiContext& ui, const Box& box, const MapView& map,
              const std::function<void(const EntityId& room)>& go_to);

}  // namespace stanze::graphical
