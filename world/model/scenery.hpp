#pragma once

#include <map>
#include <optional>
#include <vector>

#include "schema/protocol/scenery.hpp"
#include "world/model/floor.hpp"
#include "world/model/rule.hpp"

namespace stanze::world {

// A rule sets this song in order to stop one.
inline constexpr const char* silence = "/";

// An ExitArea is where an exit is in a room's picture. The protocol's name for it is released.
using ExitArea = Portal;

template <class Part>
struct Conditional {
    Part part;
    Conditions conditions;
};

// A Spot says where a thing or character belongs in one room.
struct Spot {
    std::optional<Point> at;
    Polygon area;
    std::optional<Point> stand;  // Whoever does something to it stands here.
};

// Scenery is a room's scene as its author wrote it.
struct Scenery {
    Backdrop fixed;  // It lacks the parts below, and has only the exit areas that were given.
    std::vector<Conditional<Layer>> background;
    std::vector<Conditional<Layer>> foreground;
    std::vector<Conditional<Weather>> weather;
    std::vector<Conditional<Label>> labels;
    std::map<Symbol, Floor> floors;  // The first one has no name.
    std::map<Ref, Spot> spots;
    Point start;
};

}  // namespace stanze::world
