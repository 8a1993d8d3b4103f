#include "frontends/editor/window/sharing.hpp"

#include "frontends/editor/window/state/dialogs.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {

bool Sharing::is_ready() {
    if (state_.are_findings_current() && state_.findings().count_faults() > 0) {
        state_.set_status("Mend the faults first.", true);
        return false;
    }
    return state_.save();
}

void Sharing::draw_buttons() {
    if (ui::button("Play with friends…", "host") && is_ready()) {
        state_.dialog = {"Play with friends", [this] { return draw_invitation(); }};
    }
    ImGui::SameLine();
    if (ui::button("Update the running game", "reload", !is_waiting()) && is_ready()) {
        report_ = std::async(std::launch::async, services_.reload);
    }
    ui::tooltip("Saves, and gives those who are playing the new world. Nobody is disconnected.");
    if (is_waiting() && report_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        show_report();
    }
}

void Sharing::show_report() {
    try {
        const std::string report = report_.get();
        state_.set_status("The running game is up to date.");
        if (report.find('\n') != std::string::npos) {
            editor::show_report(state_, "The running game is up to date", report);
        }
    } catch (const std::runtime_error& failure) {
        editor::show_report(state_, "No game was updated", failure.what());
    }
}

bool Sharing::draw_invitation() {
    if (invitation_.empty()) {
        ui::text(
            "The world stays open for as long as the editor does, and players' progress is kept.");
        ui::checkbox("Friends join from other machines", is_public_, "public");
        if (ui::toggle("Open the world", true, "confirm") &&
            !state_.attempt([&] { invitation_ = services_.host(is_public_); })) {
            return true;
        }
        ImGui::SameLine();
        return is_cancelled();
    }
    ui::text("Send your friends this line. They run it in a terminal.");
    const std::string command = "stanze gui " + invitation_;
    ui::text(command, ui::accent);
    ui::test_id("invitation " + invitation_);
    if (ui::button("Copy the line")) {
        ImGui::SetClipboardText(command.c_str());
    }
    ImGui::SameLine();
    if (ui::toggle("Join in a new window", true, "join")) {
        state_.attempt([&] { services_.open_window(invitation_); });
        return true;
    }
    ImGui::SameLine();
    return is_cancelled("Close");
}

}  // namespace stanze::editor
