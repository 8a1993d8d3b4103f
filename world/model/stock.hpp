#pragma once

#include <cstdint>

#include "world/model/entity.hpp"
#include "world/model/scenery.hpp"

// These functions lay out a room that has no scene, to fit the window's built-in pictures.
namespace stanze::world::stock {

Scenery scenery(Point size = usual_screen);
Polygon floor(Point size);
ExitArea exit_area(const Entity& room, const Exit& exit, Point size);

// Returns the point for the room's first, second or later fixed thing, loose thing or character.
Point place(const Entity& entity, std::uint32_t rank, Point size);

}  // namespace stanze::world::stock
