#pragma once

#include <span>

#include "frontends/editor/window/sections/sections.hpp"

namespace stanze::editor {

// A Tab holds what the editor knows of a section. A new section needs one row in tabs.cpp.
struct Tab {
    Page page;
    const char* name;
    std::unique_ptr<Section> (*make)(Desk&);
    const char* help;  // Each line is a paragraph.
};

// Returns the tabs from left to right.
std::span<const Tab> tabs();

// Returns the tab that is `steps` to the right of a section's own, going round at the end.
const Tab& tab_of(Page page, std::size_t steps = 0);

const char* help_on_keys();

}  // namespace stanze::editor
