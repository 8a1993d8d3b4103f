#pragma once

#include <cstddef>
#include <vector>

#include "schema/geometry.hpp"

namespace stanze::world {

// A Floor is where feet can be: areas less holes, borders included. It may form several islands.
class Floor {
public:
    // The polygons may overlap, touch or cross themselves.
    Floor(const std::vector<Polygon>& areas, const std::vector<Polygon>& holes);

    bool is_empty() const { return islands_.empty(); }
    bool contains(Point point) const { return island_of(point) != nullptr; }
    Point nearest(Point point) const;

    // Returns the shortest path, ends included, to the reachable point that is nearest to `to`.
    Path path(Point from, Point to) const;

private:
    struct Corner {
        Point before;
        Point at;
        Point after;
        std::vector<std::size_t> neighbours;

        bool is_touched_from(Point point) const;
    };

    struct Island {
        std::vector<Polygon> rings;   // Holes follow the outline. All keep the floor on one hand.
        std::vector<Corner> corners;  // Only those that jut into it can bend a path.

        void link_corners();
        bool contains(Point point) const;
        bool is_clear(Point from, Point to) const;
        Point nearest(Point point) const;
        Path search(Point from, Point to) const;
    };

    const Island* island_of(Point point) const;

    std::vector<Island> islands_;
};

}  // namespace stanze::world
