#pragma once

#include "frontends/graphical/widgets/studio.hpp"

namespace stanze::graphical {

void draw_settings(Studio& ui, const Box& box, bool is_host, bool is_story, const Callback& quit);

}  // namespace stanze::graphical
