#pragma once

#include "agents/runtime/event_loop.hpp"
#include "frontends/editor/window/sharing.hpp"

namespace stanze::editor {

// Runs the loop until the author is done. If it stops for another reason, unsaved work is kept.
void edit_in_window(agents::EventLoop& loop, Project& project, Services services);

}  // namespace stanze::editor
