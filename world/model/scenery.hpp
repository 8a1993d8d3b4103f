#pragma once

#include <map>
#include <optional>
#include <vector>

#include "schema/protocol/scenery.hpp"
#include "world/model/floor.hpp"
#include "world/model/rule.hpp"

namespace stanze::world {

// The song that a rule sets in order to stop one.
inline constexpr const char* silence = "/";

template <class Part>
struct Conditional {
    Part part;
    Conditions conditions;
};

// Where a thing or character belongs in one room.
struct Spot {
    std::optional<Point> at;
    Polygon area;
    std::optional<Point> stand;  // For whoever does something to it.
};

// A room's scene as its author wrote it.
struct Scenery {
    Backdrop fixed;  // Without the parts below, and with only the portals that were given.
    std::vector<Conditional<Layer>> background;
    std::vector<Conditional<Layer>> foreground;
    std::vector<Conditional<Weather>> weather;
    std::map<Symbol, Floor> floors;  // The first one has no name.
    std::map<Ref, Spot> spots;
    Point start;
};

}  // namespace stanze::world
