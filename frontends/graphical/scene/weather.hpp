#pragma once

#include "frontends/graphical/media/canvas.hpp"
#include "frontends/graphical/scene/camera.hpp"

namespace stanze::graphical {

// Returns false if the weather is out of view.
bool draw_weather(WindowCanvas& canvas, const Camera& camera, const Weather& weather, double time);

}  // namespace stanze::graphical
