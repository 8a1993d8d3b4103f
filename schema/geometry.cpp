#include "schema/geometry.hpp"

#include <algorithm>
#include <cmath>

namespace stanze {

bool lies_between(Point from, Point to, Point point) {
    return turn_of(from, to, point) == 0 && std::min(from, to) <= point &&
           point <= std::max(from, to);
}

Side side_of(const Polygon& polygon, Point point) {
    bool is_inside = false;
    Point from = polygon.empty() ? Point{} : polygon.back();
    for (const Point to : polygon) {
        const std::int64_t turn = turn_of(from, to, point);
        if (turn == 0 && lies_between(from, to, point)) {
            return Side::border;
        }
        if ((from.y > point.y) != (to.y > point.y) && (turn > 0) == (to.y > from.y)) {
            is_inside = !is_inside;
        }
        from = to;
    }
    return is_inside ? Side::inside : Side::outside;
}

Bounds bounds_of(const Polygon& polygon) {
    if (polygon.empty()) {
        return {};
    }
    const auto [left, right] = std::ranges::minmax(polygon, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(polygon, {}, &Point::y);
    return {{left.x, top.y}, {right.x, bottom.y}};
}

Polygon rectangle(Point corner, Point size) {
    const Point far{corner.x + size.x, corner.y + size.y};
    return {corner, {far.x, corner.y}, far, {corner.x, far.y}};
}

double distance(Point from, Point to) {
    const double across = to.x - from.x;
    const double down = to.y - from.y;
    return std::sqrt((across * across) + (down * down));
}

double length_of(const Path& path) {
    double length = 0;
    for (std::size_t leg = 1; leg < path.size(); ++leg) {
        length += distance(path[leg - 1], path[leg]);
    }
    return length;
}

Point between(Point from, Point to, double share) {
    return {from.x + static_cast<int>(std::lround((to.x - from.x) * share)),
            from.y + static_cast<int>(std::lround((to.y - from.y) * share))};
}

Point along(const Path& path, double length) {
    for (std::size_t leg = 1; leg < path.size(); ++leg) {
        const double leg_length = distance(path[leg - 1], path[leg]);
        if (length < leg_length) {
            return between(path[leg - 1], path[leg], length / leg_length);
        }
        length -= leg_length;
    }
    return path.back();
}

}  // namespace stanze
