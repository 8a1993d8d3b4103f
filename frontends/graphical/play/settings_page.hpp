#pragma once

#include "frontends/graphical/widgets/studio.hpp"

namespace stanze::graphical {

void draw_settings(Studio& studio, const Box& box, const Deed& quit);

}  // namespace stanze::graphical
