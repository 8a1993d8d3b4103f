#pragma once

#include <algorithm>

#include "schema/protocol/scenery.hpp"

// Front-ends draw walks at this pace, and a cut-scene waits for as long as that takes.
namespace stanze {

// Returns pixels in a second, at that height in the scene. An own speed of 0 is the usual one.
inline double walking_speed(const Backdrop& backdrop, double own_speed, double y) {
    constexpr double usual_speed = 300;
    return (own_speed > 0 ? own_speed : usual_speed * backdrop.screen.y / usual_screen.y) *
           std::clamp(backdrop.depth.scale_at(y), 0.3, 1.5);
}

// Returns how many times faster a walk that would take so long is drawn, since those who type can
// be quicker than their legs.
inline double walking_haste(double own_speed, double seconds) {
    constexpr double longest_usual_walk = 3;
    return own_speed > 0 ? 1 : std::max(1.0, seconds / longest_usual_walk);
}

}  // namespace stanze
