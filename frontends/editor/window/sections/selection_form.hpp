#pragma once

#include "frontends/editor/window/scene/tools.hpp"

namespace stanze::editor {

// Draws the form of what is selected in a room or a close-up, below a link back that has these
// words.
void draw_selection(ToolContext& context, const std::string& back);

// Lists all that can be selected, for what is hard to point at.
void draw_contents(ToolContext& context);

}  // namespace stanze::editor
