#pragma once

#include <vector>

#include "frontends/graphical/media/canvas.hpp"

namespace stanze::graphical {

struct Light {
    Vec at;
    double reach;
    double brightness;

    bool operator==(const Light&) const = default;
};

// Covers the stage but for pools of light. It is worked out coarsely, and only when they move.
class Darkness {
public:
    void draw(Canvas& canvas, const std::vector<Light>& lights, double depth);

private:
    Texture mask_;
    std::vector<Light> lights_;
    double depth_ = 0;
    double density_ = 0;
};

}  // namespace stanze::graphical
