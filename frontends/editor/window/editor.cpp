#include "frontends/editor/window/editor.hpp"

#include <array>

#include <fmt/core.h>
#include <imgui_internal.h>

#include "frontends/editor/model/sentences.hpp"
#include "frontends/editor/window/dialogs.hpp"
#include "frontends/editor/window/tabs.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"
#include "schema/text/text.hpp"

namespace stanze::editor {
namespace {

// By its letter, wherever the keyboard has that.
bool is_shortcut(SDL_Keycode key) {
    return ui::is_control_down() && keys::was_pressed(SDL_GetScancodeFromKey(key), true);
}

void cover(Toolkit& toolkit, const Json& value) {
    toolkit.cover(value.text());
    for (const auto& item : value.items()) {
        for (const std::string* part : {&item->before, &item->key, &item->trail}) {
            toolkit.cover(*part);
        }
        cover(toolkit, item->value);
    }
}

}  // namespace

Editor::Editor(Project& project, SDL_Window& window, SDL_Renderer& renderer, Services services)
    : toolkit_(window, renderer),
      desk_(project, renderer),
      sharing_(desk_, std::move(services)),
      shows_help_(!std::filesystem::exists(project.home().path())) {
    for (const Tab& tab : tabs()) {
        sections_.push_back(tab.make(desk_));
    }
    look_after_files();
}

bool Editor::handle(const SDL_Event& event) {
    if (event.type == SDL_QUIT) {
        ask_to_quit();
    } else if (event.type == SDL_DROPFILE) {
        if (auto name = desk_.import(event.drop.file)) {
            desk_.dropped.push_back(std::move(*name));
        }
    } else if (event.type == SDL_WINDOWEVENT &&
               event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        desk_.refresh_assets();  // The author may have been painting.
    } else if (!desk_.dialog) {
        section().handle(event);
    }
    return toolkit_.handle(event);
}

void Editor::look_after_files() {
    desk_.attempt([&] {
        desk_.project.back_up();
        desk_.project.follow_file();
    });
    if (!lettered_.is_same(desk_.root())) {
        lettered_ = desk_.root();
        cover(toolkit_, lettered_);
    }
    for (const Medium medium : {Medium::image, Medium::sound}) {
        std::ranges::for_each(desk_.gallery.files(medium),
                              [&](const std::string& file) { toolkit_.cover(file); });
    }
}

bool Editor::is_moving() const {
    return desk_.is_moving() || section().is_moving() || sharing_.is_waiting();
}

std::string Editor::title() const {
    return fmt::format("{}{} – Stanze editor", desk_.project.is_saved() ? "" : "• ",
                       text::single_line(desk_.root()["title"].text()));
}

void Editor::draw_frame() {
    if (desk_.page != shown_) {
        section().leave();
        shown_ = desk_.page;
    }
    desk_.begin_frame();
    toolkit_.begin_frame();
    desk_.studio.mixer.advance(shown_ == Page::play ? 0 : ImGui::GetIO().DeltaTime);
    ImGui::SetNextWindowPos({});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("editor", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    backend::begin_tab_stops();
    draw_bar();
    draw_tabs();
    const Findings& findings = desk_.findings();
    const auto rows = static_cast<float>(std::min<std::size_t>(
        findings.problems.size() + (findings.count_faults() == 0 ? 1 : 0), 3));
    const float foot = (rows * ImGui::GetTextLineHeightWithSpacing()) + ui::em(1.1);
    {
        const ui::Pane pane(tabs()[static_cast<std::size_t>(shown_)].name,
                            shows_help_ ? -ui::em(16) : 0, -foot, ui::Pane::Style::holder);
        section().draw();
    }
    if (shows_help_) {
        const ui::Pane pane("help", 0, -foot);
        draw_help();
    }
    ImGui::NewLine();
    draw_faults();
    if (!desk_.dialog) {
        take_shortcuts();
    }
    draw_dialog(desk_);
    backend::end_tab_stops();
    ImGui::End();
    desk_.end_frame();
    if (after_frame_) {
        std::exchange(after_frame_, nullptr)();
    }
    toolkit_.end_frame();
}

void Editor::save() {
    after_frame_ = [this] {
        if (desk_.attempt([&] { desk_.project.save(); })) {
            desk_.say("Saved " + desk_.project.home().path().string());
        }
    };
}

void Editor::travel(bool is_back) {
    History& history = desk_.project.history();
    if (const std::string what = is_back ? history.to_undo() : history.to_redo(); !what.empty()) {
        ImGui::ClearActiveID();  // Or a field would put back what it holds.
        desk_.say((is_back ? "Undone: " : "Redone: ") + what);
        after_frame_ = [&history, is_back] { is_back ? history.undo() : history.redo(); };
    }
}

void Editor::draw_bar() {
    const History& history = desk_.project.history();
    if (ui::button("Save", "", !desk_.project.is_saved())) {
        save();
    }
    for (const bool is_back : {true, false}) {
        const std::string what = is_back ? history.to_undo() : history.to_redo();
        ImGui::SameLine();
        if (ui::button(is_back ? "Undo" : "Redo", "", !what.empty())) {
            travel(is_back);
        }
        ui::tip(what);
    }
    ImGui::SameLine(0, ui::em(1));
    sharing_.draw_buttons();
    ImGui::SameLine();
    shows_help_ = ui::toggle("Help", shows_help_) != shows_help_;
    ImGui::SameLine(0, ui::em(1));
    ui::label(ui::shortened(desk_.status, ui::room_left()),
              desk_.is_status_bad ? ui::bad : ui::good);
    ui::tip(desk_.status);
    ui::landmark("status " + text::single_line(desk_.status));
}

void Editor::draw_tabs() {
    for (std::size_t index = 0; index < tabs().size(); ++index) {
        const std::string name = tabs()[index].name;
        if (index > 0) {
            ui::flow(ui::width_of(name) + ui::em(1));
        }
        if (ui::toggle(name, static_cast<Page>(index) == shown_, "tab " + name)) {
            desk_.page = static_cast<Page>(index);
        }
    }
}

void Editor::draw_help() {
    const Tab& tab = tabs()[static_cast<std::size_t>(shown_)];
    ui::heading(tab.name);
    ui::landmark(std::string("help on ") + tab.name);
    for (const std::string_view paragraph : text::split(tab.help, '\n')) {
        ui::text(paragraph);
    }
    if (ui::fold("Keys")) {
        for (const std::string_view line : text::split(help_on_keys(), '\n')) {
            ui::text(line, ui::quiet);
        }
    }
}

void Editor::draw_faults() {
    const ui::Pane pane("faults", 0, 0);
    const std::vector<Finding>& problems = desk_.findings().problems;
    if (desk_.findings().count_faults() == 0) {
        draw_verdict();
    }
    ui::rows(problems.size(), [&](std::size_t index) {
        const auto& [path, message, is_warning] = problems[index];
        const std::string words = fmt::format("{} {}: {}", is_warning ? "⚠" : "✕",
                                              whereabouts_of(desk_.names(), path), message);
        if (ui::row(fmt::format("{} {}", is_warning ? "warning" : "fault", index), words, false,
                    is_warning ? ui::accent : ui::bad)) {
            desk_.go_to(path);
        }
    });
}

void Editor::draw_verdict() {
    const world::Proof proof =
        (desk_.are_findings_current() ? desk_.findings().proof : std::nullopt)
            .value_or(world::Proof{.reason = "Proving…"});
    const bool is_open = proof.verdict == world::Verdict::undecided;
    const bool is_sound = proof.verdict == world::Verdict::sound;
    if (ui::row(is_open    ? "undecided"
                : is_sound ? "sound"
                           : "unsound",
                "No faults. " + proof.reason, false,
                is_open    ? ui::quiet
                : is_sound ? ui::good
                           : ui::bad)) {
        desk_.page = Page::proof;
    }
}

void Editor::take_shortcuts() {
    const auto step = [&](std::size_t by) {
        desk_.page = static_cast<Page>((static_cast<std::size_t>(shown_) + by) % tabs().size());
    };
    const std::vector<Finding>& problems = desk_.findings().problems;
    if (is_shortcut(SDLK_s)) {
        save();
    } else if (is_shortcut(SDLK_z) || is_shortcut(SDLK_y)) {
        travel(is_shortcut(SDLK_z) && !ImGui::GetIO().KeyShift);
    } else if (is_shortcut(SDLK_q)) {
        ask_to_quit();
    } else if (is_shortcut(SDLK_PAGEDOWN) || is_shortcut(SDLK_PAGEUP)) {
        step(is_shortcut(SDLK_PAGEDOWN) ? 1 : tabs().size() - 1);
    } else if (is_shortcut(SDLK_PLUS) || is_shortcut(SDLK_EQUALS) || is_shortcut(SDLK_KP_PLUS)) {
        toolkit_.set_zoom(toolkit_.zoom() + 0.125);
    } else if (is_shortcut(SDLK_MINUS) || is_shortcut(SDLK_KP_MINUS)) {
        toolkit_.set_zoom(toolkit_.zoom() - 0.125);
    } else if (keys::was_pressed(SDL_SCANCODE_F1)) {
        shows_help_ = !shows_help_;
    } else if (keys::was_pressed(SDL_SCANCODE_F5)) {
        desk_.page = shown_ == Page::play ? Page::rooms : Page::play;
    } else if (keys::was_pressed(SDL_SCANCODE_F8) && !problems.empty()) {
        desk_.go_to(problems[next_fault_++ % problems.size()].path);
    }
}

void Editor::ask_to_quit() {
    if (desk_.project.is_saved()) {
        is_done_ = true;
        return;
    }
    desk_.dialog = {"Save before closing?", [this] {
                        ui::text("The world has changes that are not saved.");
                        const bool saves = ui::toggle("Save and close", true, "confirm");
                        is_done_ = saves && desk_.attempt([&] { desk_.project.save(); });
                        ImGui::SameLine();
                        if (ui::button("Close without saving", "discard")) {
                            desk_.project.discard_backup();
                            is_done_ = true;
                        }
                        ImGui::SameLine();
                        return is_cancelled() || saves;
                    }};
}

}  // namespace stanze::editor
