#pragma once

#include "frontends/graphical/widgets/ui_context.hpp"
#include "schema/protocol/view.hpp"

namespace stanze::graphical {

// Returns null unless the story has drawn something.
const Canvas* canvas_of(const StoryView& story);

// Draws it as large as fits in the middle of the box.
void draw_story_canvas(UiContext& ui, const Canvas& drawn, const Box& box);

}  // namespace stanze::graphical
