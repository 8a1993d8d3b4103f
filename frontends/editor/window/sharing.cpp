#include "frontends/editor/window/sharing.hpp"

#include "frontends/editor/window/state/dialogs.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

// Every square is a whole number of pixels, or a camera could not tell them apart.
void draw_qr_code(const sharing::QrCode& code) {
    constexpr int margin = sharing::QrCode::quiet_zone;
    const int side = code.side() + (2 * margin);
    const double square = std::max(2.0F, std::floor(ui::em(17) / static_cast<float>(side)));
    const Box box = ui::reserve(Vec{1, 1} * (square * side));
    ui::test_id("qr code");
    ui::draw_patch(box, Colour::of(0xFFFFFF));
    for (int y = 0; y < code.side(); ++y) {
        for (int x = 0; x < code.side(); ++x) {
            if (code.is_dark(x, y)) {
                const Vec corner =
                    Vec::of(box.corner().rounded()) + (Vec::of({x + margin, y + margin}) * square);
                ui::draw_patch(Box::at(corner, {square, square}), Colour::of(0));
            }
        }
    }
}

}  // namespace

bool Sharing::is_ready() {
    if (state_.are_findings_current() && state_.findings().count_faults() > 0) {
        state_.set_status("Mend the faults first.", true);
        return false;
    }
    return state_.save();
}

void Sharing::draw_buttons() {
    if (ui::button("Play with friends…", "host") && is_ready()) {
        state_.dialog = {"Play with friends", [this] { return draw_dialog(); }};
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

void Sharing::host(bool is_public) {
    try {
        const HostedWorld& world = hosted_.emplace(services_.host(is_public));
        code_ = world.is_open_to_others ? sharing::QrCode::of(world.link) : std::nullopt;
        trouble_.clear();
    } catch (const std::runtime_error& failure) {
        trouble_ = failure.what();
    }
}

bool Sharing::draw_dialog() {
    if (!trouble_.empty()) {
        ui::text(trouble_, ui::bad);
    }
    if (!hosted_) {
        return draw_choice();
    }
    const HostedWorld world = *hosted_;
    draw_link(world);
    return draw_invitation(world);
}

bool Sharing::draw_choice() {
    ui::text("The world stays open for as long as the editor does, and players' progress is kept.");
    ui::text(
        "Opened to this network, it lets in any phone or computer there that has your link. "
        "The link is plain http, so do that only on a network that you trust.",
        ui::muted);
    if (ui::toggle("Open it to this network", true, "network")) {
        host(/*is_public=*/true);
    }
    ImGui::SameLine();
    if (ui::button("Only on this machine", "confirm")) {
        host(/*is_public=*/false);
    }
    ImGui::SameLine();
    return is_cancelled();
}

void Sharing::draw_link(const HostedWorld& world) {
    if (world.link.empty()) {
        ui::text(world.remark, ui::muted);
        return;
    }
    if (code_) {
        draw_qr_code(*code_);
        ImGui::SameLine(0, ui::em(0.8));
    }
    ImGui::BeginGroup();
    ui::text(code_ ? "Friends scan the code, or open this link. They need nothing but a browser."
                   : "Open this link in a browser.");
    ui::text(world.link, ui::accent);
    ui::test_id("link " + world.link);
    ui::text(world.remark, ui::muted);
    if (ui::button("Copy the link")) {
        ImGui::SetClipboardText(world.link.c_str());
    }
    const char* words =
        world.is_open_to_others ? "Close it to phones" : "Let in phones on this network";
    ui::same_line_if_fits(ui::width_of(words) + ui::em(1));
    if (ui::button(words, world.is_open_to_others ? "close to network" : "network")) {
        host(!world.is_open_to_others);
    }
    ImGui::EndGroup();
    ImGui::Separator();
}

bool Sharing::draw_invitation(const HostedWorld& world) {
    ui::text("Whoever has Stanze can also run this line in a terminal.");
    const std::string command = "stanze gui " + world.invitation;
    ui::text(command, ui::muted);
    ui::test_id("invitation " + world.invitation);
    if (ui::button("Copy the line")) {
        ImGui::SetClipboardText(command.c_str());
    }
    ImGui::SameLine();
    if (ui::toggle("Join in a new window", true, "join")) {
        state_.attempt([&] { services_.open_window(world.invitation); });
        return true;
    }
    ImGui::SameLine();
    return is_cancelled("Close");
}

}  // namespace stanze::editor
