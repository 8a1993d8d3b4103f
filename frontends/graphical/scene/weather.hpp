#pragma once

#include "frontends/graphical/media/canvas.hpp"
#include "frontends/graphical/scene/camera.hpp"

namespace stanze::graphical {

// Returns false if the weather is out of view. Each particle's place follows from its number and
// the time, so there is nothing to keep.
bool draw_weather(WindowCanvas& canvas, const Camera& camera, const Weather& weather, double time);

}  // namespace stanze::graphical
