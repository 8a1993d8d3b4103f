#pragma once

#include <functional>
#include <map>

#include "frontends/graphical/widgets/studio.hpp"
#include "schema/protocol/view.hpp"

namespace stanze::graphical {

// Each room that has been seen, and its neighbours, in a cell of a grid; this one is at 0, 0.
std::map<EntityId, Point> lay_out(const std::map<EntityId, RoomView>& seen, const EntityId& here);

void draw_map(Studio& studio, const Box& box, const std::map<EntityId, RoomView>& seen,
              const EntityId& here, const std::function<void(const EntityId& room)>& go_to);

}  // namespace stanze::graphical
