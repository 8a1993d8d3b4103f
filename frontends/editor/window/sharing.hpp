#pragma once

#include <future>

#include "frontends/editor/window/run.hpp"
#include "frontends/editor/window/state/editor_state.hpp"

namespace stanze::editor {

// Sharing draws the buttons that host a world and update a running one. Each saves the world first,
// and refuses one with faults.
class Sharing {
public:
    Sharing(EditorState& state, Services services)
        : state_(state), services_(std::move(services)) {}

    void draw_buttons();
    bool is_waiting() const { return report_.valid(); }

private:
    bool is_ready();
    bool draw_invitation();
    void show_report();

    EditorState& state_;
    Services services_;
    std::string invitation_;
    bool is_public_ = true;
    std::future<std::string> report_;
};

}  // namespace stanze::editor
