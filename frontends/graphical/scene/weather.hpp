#pragma once

#include "frontends/graphical/media/canvas.hpp"
#include "frontends/graphical/scene/camera.hpp"

namespace stanze::graphical {

// Each particle's place follows from its number and the time, so there is nothing to keep.
// False if it is out of view.
bool draw_weather(Canvas& canvas, const Camera& camera, const Weather& weather, double time);

}  // namespace stanze::graphical
