#pragma once

#include <span>

#include "frontends/editor/window/sections/sections.hpp"

namespace stanze::editor {

// Returns the tabs from left to right.
std::span<const Tab> tabs();

// Returns the tab that is `steps` to the right of a section's own, going round at the end.
const Tab& tab_of(SectionId section, std::size_t steps = 0);

}  // namespace stanze::editor
