#pragma once

#include <functional>

#include "agents/runtime/event_loop.hpp"
#include "frontends/editor/model/counted_lines.hpp"
#include "frontends/editor/model/project.hpp"

namespace stanze::editor {

// A HostedWorld says how players get in.
struct HostedWorld {
    std::string invitation;
    std::string link;  // It is empty if browsers cannot play.
    bool is_open_to_others = false;
    std::string remark;  // It says who can open the link, or why others cannot.
};

// Services are what the program around the editor does with the saved world. Each may throw
// Failure.
struct Services {
    // Hosts the world for as long as the editor is open. A later call opens it to browsers on the
    // local network, or closes it to them.
    std::function<HostedWorld(bool is_public)> host;
    std::function<void(const std::string& invitation)> open_window;

    // Has the running server read the world again, and returns its report. It runs on another
    // thread.
    std::function<std::string()> reload;

    CountedLines counted_lines;
};

// Opens the window and runs the loop until the author is done. If the loop stops for another
// reason, unsaved work is backed up.
void edit_in_window(agents::EventLoop& loop, Project& project, Services services);

}  // namespace stanze::editor
