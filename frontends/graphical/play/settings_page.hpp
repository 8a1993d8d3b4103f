#pragma once

#include "frontends/graphical/widgets/studio.hpp"

namespace stanze::graphical {

void draw_settings(Studio& studio, const Box& box, bool is_host, const Deed& quit);

}  // namespace stanze::graphical
