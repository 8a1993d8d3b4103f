#pragma once

#include <compare>
#include <cstdint>
#include <vector>

// Places in a scene are whole units from its top left corner, so that every test here is exact.
namespace stanze {

struct Point {
    int x = 0;
    int y = 0;

    auto operator<=>(const Point&) const = default;
};

using Polygon = std::vector<Point>;
using Path = std::vector<Point>;

struct Bounds {
    Point least;
    Point most;

    Point foot() const { return {(least.x + most.x) / 2, most.y}; }
};

enum class Side : std::uint8_t { outside, border, inside };

// The result is positive if the way from `from` over `to` turns clockwise to reach the point.
inline std::int64_t turn_of(Point from, Point to, Point point) {
    return (std::int64_t{to.x - from.x} * (point.y - from.y)) -
           (std::int64_t{to.y - from.y} * (point.x - from.x));
}

bool lies_between(Point from, Point to, Point point);
Side side_of(const Polygon& polygon, Point point);
Bounds bounds_of(const Polygon& polygon);
Polygon rectangle(Point corner, Point size);
double distance(Point from, Point to);
double length_of(const Path& path);
Point between(Point from, Point to, double share);
Point along(const Path& path, double length);

}  // namespace stanze
