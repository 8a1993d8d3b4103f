#pragma once

#include "frontends/editor/window/sections/sections.hpp"

// Help has a column of its own, except in the sections that need their width for a scene.
namespace stanze::editor {

void draw_help(const Tab& tab);

// These sections have a side pane, and the help comes below what they draw in it.
bool has_side_pane(SectionId section);
void draw_side_pane(const EditorState& state, const Tab& tab, const std::function<void()>& draw);
float side_pane_width();

}  // namespace stanze::editor
