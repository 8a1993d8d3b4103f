#pragma once

#include <cmath>

#include "schema/geometry.hpp"

namespace stanze::agents {

// Unlike a Point, a Vec can lie between whole units.
struct Vec {
    double x = 0;
    double y = 0;

    static Vec of(Point point) {
        return {static_cast<double>(point.x), static_cast<double>(point.y)};
    }
    Point rounded() const {
        return {static_cast<int>(std::lround(x)), static_cast<int>(std::lround(y))};
    }
    double length() const { return std::hypot(x, y); }

    Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    Vec operator*(double factor) const { return {x * factor, y * factor}; }
    bool operator==(const Vec&) const = default;
};

}  // namespace stanze::agents
