#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "schema/protocol/view.hpp"

// These functions put rooms on a grid, for the players' map and for the editor's.
namespace stanze::world {

// A link is an exit between two rooms, which go by their numbers.
struct MapLink {
    std::size_t from = 0;
    std::size_t to = 0;
    std::string_view direction;
};

struct MapCell {
    Point at;
    bool off_level = false;  // Compass directions alone do not lead there.
};

// Returns "north" for the exit "norte" of a room that was written in Spanish, and otherwise the id.
std::string_view bearing_of(const RoomView& room, std::string_view exit);

// A stray is a room that no links join to the start or to a pinned room.
enum class Strays : std::uint8_t { left_out, below };

// Gives each room a cell of its own: the one that it is pinned to, or else the free one nearest to
// where a neighbour's exit points. `pinned` has an entry for each room, and so has the result.
std::vector<std::optional<MapCell>> lay_out_map(std::span<const std::optional<Point>> pinned,
                                                std::span<const MapLink> links, std::size_t start,
                                                Strays strays);

// A room may fill this much of its cell, in the units of `map_cell`.
inline constexpr Point map_room_size{85, 66};

// Returns the corners of the line between two cells, in those units. It is the same in both
// directions, and passes under no other room, which would then seem to be joined to them.
Path route_between(Point from, Point to, const std::set<Point>& rooms);

// Returns the map of the rooms that have been seen and their neighbours, around this one.
MapView map_around(const EntityId& here, const std::map<EntityId, RoomView>& seen);

}  // namespace stanze::world
