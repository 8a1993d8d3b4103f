#pragma once

#include "frontends/graphical/widgets/ui_context.hpp"

namespace stanze::graphical {

void draw_settings(UiContext& ui, const Box& box, bool is_host, bool is_story,
                   const Callback& quit);

}  // namespace stanze::graphical
