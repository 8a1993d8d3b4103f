#pragma once

#include <string>
#include <vector>

#include "schema/protocol/event.hpp"
#include "world/story/glk/layout.hpp"

namespace stanze::story {

// This is what a story's panels show: its status line, or a menu or a map.
struct PanelText {
    std::vector<std::string> rows;
    std::vector<Span> spans;  // They count through the rows, with a newline after each.
    bool has_highlights = false;
};

// A menu may show its choice only by how it looks, which plain text would lose. So, if asked, this
// puts brackets around what stands out, unless the menu has a pointer of its own.
PanelText panel_text_of(const glk::Layout& layout, bool marks_highlights);

}  // namespace stanze::story
