#pragma once

#include <cstdint>

#include "world/model/entity.hpp"
#include "world/model/scenery.hpp"

// The plan of a room for which the author has given none. The window's stock pictures fit it.
namespace stanze::world::stock {

// For a scene of this size; by default the usual one.
Scenery scenery(Point size = usual_screen);
Polygon floor(Point size);
Portal portal(const Entity& room, const Exit& exit, Point size);

// For the room's first, second, third fixed thing, loose thing or character.
Point place(const Entity& entity, std::uint32_t rank, Point size);

}  // namespace stanze::world::stock
