#pragma once

#include <string>

#include "frontends/graphical/basics/shapes.hpp"
#include "schema/ids.hpp"

namespace stanze::graphical {

// A hotspot is a thing, person or exit that can be pointed at, in the window's units.
struct Hotspot {
    EntityId id;  // An exit has no id, but a direction.
    std::string direction;
    std::string name;
    Box box;
    Polygon area;  // It is empty if the whole box counts.
    bool is_person = false;
    std::string doing;
};

inline Box box_around(const Polygon& area) {
    const auto [least, most] = bounds_of(area);
    return Box::at(Vec::of(least), Vec::of(most) - Vec::of(least));
}

// A small picture gets a box that is large enough to hit.
inline Box easy_to_hit(const Box& box) {
    constexpr double least_size = 44;
    return Box::around(box.middle(),
                       {std::max(box.width, least_size), std::max(box.height, least_size)});
}

}  // namespace stanze::graphical
