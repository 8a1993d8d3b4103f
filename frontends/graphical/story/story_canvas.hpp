#pragma once

#include "frontends/graphical/widgets/studio.hpp"
#include "schema/protocol/view.hpp"

namespace stanze::graphical {

// Null unless there is something to see on it.
const stanze::Canvas* canvas_of(const StoryView& story);

// What a story has drawn, as large as fits in the middle of the box.
void draw_easel(Studio& studio, const stanze::Canvas& drawn, const Box& box);

}  // namespace stanze::graphical
