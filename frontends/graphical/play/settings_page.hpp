#pragma once

#include "frontends/graphical/widgets/studio.hpp"

namespace stanze::graphical {

void draw_settings(Studio& studio, const Box& box, bool is_host, bool is_story, const Deed& quit);

}  // namespace stanze::graphical
