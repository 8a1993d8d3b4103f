#pragma once

#include "frontends/editor/window/scene/tools.hpp"

// These draw over a scene what players do not see, and offer the handles of labels.
namespace stanze::editor {

void outline_exits(const SceneView& view, Colour colour);

// Draws a line from the region to each exit and thing that it lies before.
void draw_crossing(const SceneView& view, const Json& root, const std::string& region);

void offer_label_handles(ToolContext& context, const JsonPath& label);
void offer_handle_of_own_label(ToolContext& context, const std::string& thing);

}  // namespace stanze::editor
