#pragma once

#include "frontends/editor/model/text/json.hpp"
#include "schema/geometry.hpp"

namespace stanze::editor {

// Outlines hold a floor or a region as areas less holes, and add or cut polygons of any shape.
struct Outlines {
    std::vector<Polygon> areas;
    std::vector<Polygon> holes;

    static Outlines of(const Json& polygon_or_floor);

    // Returns a single polygon if that will do, and an absent value if nothing is left.
    Json json() const;

    Outlines with(const Polygon& added) const;
    Outlines without(const Polygon& cut) const;
};

}  // namespace stanze::editor
