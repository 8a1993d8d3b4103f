#pragma once

#include "frontends/editor/model/text/json.hpp"
#include "schema/geometry.hpp"

namespace stanze::editor {

// A floor or a region: areas less holes.
struct Outlines {
    std::vector<Polygon> areas;
    std::vector<Polygon> holes;

    static Outlines of(const Json& polygon_or_floor);

    // One polygon if that will do; absent if nothing is left.
    Json json() const;

    Outlines with(const Polygon& added) const;
    Outlines without(const Polygon& cut) const;
};

}  // namespace stanze::editor
