#pragma once

#include <map>

#include "schema/protocol/view.hpp"

// These functions choose stock pictures, by the words of names, wherever a world has no art. A
// stock picture's name is ":", its path, and the colours to paint it in: ":props/key#d9a441".
namespace stanze::world {

void add_stock_art(ThingView& thing);
void add_stock_art(PersonView& person);
void add_stock_art(Boxed<Overlay>& overlay);

// A doorway takes its colour from the room beyond, whose name counts once it has been seen.
void add_stock_art(RoomView& room, const std::map<EntityId, RoomView>& seen);
void add_stock_art(Scene& scene, const std::map<EntityId, RoomView>& seen);

}  // namespace stanze::world
