#pragma once

#include <future>

#include "frontends/editor/window/desk.hpp"

namespace stanze::editor {

// What the program around the editor does with the saved world. What goes wrong is a Failure.
struct Services {
    // Hosts it for as long as the editor is open, and returns the invitation.
    std::function<std::string(bool is_public)> host;
    std::function<void(const std::string& invitation)> open_window;

    // Has its running server read it again, and returns the report. It is called on another thread.
    std::function<std::string()> reload;
};

// The buttons that take a world to its players. Each saves it first.
class Sharing {
public:
    Sharing(Desk& desk, Services services) : desk_(desk), services_(std::move(services)) {}

    void draw_buttons();
    bool is_waiting() const { return report_.valid(); }

private:
    bool is_ready();
    bool draw_invitation();
    void show_report();

    Desk& desk_;
    Services services_;
    std::string invitation_;
    bool is_public_ = true;
    std::future<std::string> report_;
};

}  // namespace stanze::editor
