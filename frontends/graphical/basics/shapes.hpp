#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "agents/client/vec.hpp"

namespace stanze::graphical {

using agents::Vec;

// Turns it clockwise.
inline Vec turned(Vec vec, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return {(vec.x * std::cos(angle)) - (vec.y * std::sin(angle)),
            (vec.x * std::sin(angle)) + (vec.y * std::cos(angle))};
}

struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    static Box at(Vec corner, Vec size) { return {corner.x, corner.y, size.x, size.y}; }
    static Box around(Vec middle, Vec size) { return at(middle - (size * 0.5), size); }
    static Box standing_on(Vec foot, Vec size) { return at(foot - Vec{size.x / 2, size.y}, size); }

    Vec corner() const { return {x, y}; }
    Vec size() const { return {width, height}; }
    Vec middle() const { return corner() + (size() * 0.5); }
    Vec top_middle() const { return {x + (width / 2), y}; }
    double right() const { return x + width; }
    double bottom() const { return y + height; }

    Box grown(double margin) const {
        return {x - margin, y - margin, width + (2 * margin), height + (2 * margin)};
    }
    Box moved(Vec by) const { return at(corner() + by, size()); }

    Box kept_within(const Box& bounds) const {
        return {std::max(bounds.x, std::min(x, bounds.right() - width)),
                std::max(bounds.y, std::min(y, bounds.bottom() - height)), width, height};
    }

    // Returns the largest box of that shape that fits in the middle of this one.
    Box fitted(Vec shape) const {
        return around(middle(), shape * std::min(width / shape.x, height / shape.y));
    }

    bool contains(Vec point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    bool overlaps(const Box& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
};

// The window has these units, whatever its size in pixels. The bottom bar lies below the scene.
inline constexpr Box whole_window{0, 0, 1280, 720};
inline constexpr Box scene_area{0, 0, 1280, 600};

}  // namespace stanze::graphical
