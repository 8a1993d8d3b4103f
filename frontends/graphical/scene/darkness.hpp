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

// Covers the scene but for pools of light. The mask is coarse, and is remade only when they move.
class Darkness {
public:
    void draw(WindowCanvas& canvas, const std::vector<Light>& lights, double depth);

private:
    Texture mask_;
    std::vector<Light> lights_;
    double depth_ = 0;
    double density_ = 0;
};

}  // namespace stanze::graphical
