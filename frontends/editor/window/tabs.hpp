#pragma once

#include <span>

#include "frontends/editor/window/desk.hpp"

namespace stanze::editor {

struct Tab {
    const char* name;
    std::unique_ptr<Section> (*make)(Desk&);
    const char* help;  // A paragraph to a line.
};

// In the order of Page.
std::span<const Tab> tabs();

const char* help_on_keys();

}  // namespace stanze::editor
