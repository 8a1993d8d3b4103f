#pragma once

#include <future>

#include "frontends/editor/window/run.hpp"
#include "frontends/editor/window/state/editor_state.hpp"
#include "frontends/sharing/qr_code.hpp"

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
    void host(bool is_public);
    bool draw_dialog();
    bool draw_choice();
    void draw_link(const HostedWorld& world);
    bool draw_invitation(const HostedWorld& world);
    void show_report();

    EditorState& state_;
    Services services_;
    std::optional<HostedWorld> hosted_;
    std::optional<sharing::QrCode> code_;
    std::string trouble_;
    std::future<std::string> report_;
};

}  // namespace stanze::editor
