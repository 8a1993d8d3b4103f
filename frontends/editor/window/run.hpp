#pragma once

#include <functional>

#include "agents/runtime/event_loop.hpp"
#include "frontends/editor/model/project.hpp"

namespace stanze::editor {

// Services are what the program around the editor does with the saved world. Each may throw
// Failure.
struct Services {
    // Hosts the world for as long as the editor is open, and returns the invitation.
    std::function<std::string(bool is_public)> host;
    std::function<void(const std::string& invitation)> open_window;

    // Has the running server read the world again, and returns its report. It runs on another
    // thread.
    std::function<std::string()> reload;
};

// Opens the window and runs the loop until the author is done. If the loop stops for another
// reason, unsaved work is backed up.
void edit_in_window(agents::EventLoop& loop, Project& project, Services services);

}  // namespace stanze::editor
