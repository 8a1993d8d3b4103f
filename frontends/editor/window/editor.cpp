#include "frontends/editor/window/editor.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>
#include <imgui_internal.h>

#include "frontends/editor/model/sentences.hpp"
#include "frontends/editor/window/sections/help.hpp"
#include "frontends/editor/window/state/dialogs.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"
#include "schema/text/text.hpp"

namespace stanze::editor {
namespace {

// A shortcut goes by its letter, wherever the keyboard's layout has that.
bool is_shortcut(SDL_Keycode key) {
    return ui::is_control_down() && keys::was_pressed(SDL_GetScancodeFromKey(key), true);
}

void need_glyphs(Toolkit& toolkit, const Json& value) {
    toolkit.need_glyphs(value.text());
    for (const auto& item : value.items()) {
        for (const std::string* part : {&item->before, &item->key, &item->trail}) {
            toolkit.need_glyphs(*part);
        }
        need_glyphs(toolkit, item->value);
    }
}

// Returns the tab that is `steps` to the right of a section's own, going round at the end.
const Tab& tab_of(SectionId section, std::size_t steps = 0) {
    const auto position = std::ranges::find(tabs(), section, &Tab::section) - tabs().begin();
    return tabs()[(static_cast<std::size_t>(position) + steps) % tabs().size()];
}

}  // namespace

std::span<const Tab> tabs() {
    static const std::array all{map_tab,       rooms_tab,    things_tab, characters_tab,
                                dialogues_tab, costumes_tab, rules_tab,  recipes_tab,
                                quests_tab,    flags_tab,    images_tab, sounds_tab,
                                world_tab,     proof_tab,    play_tab,   misunderstood_tab};
    return all;
}

Editor::Editor(Project& project, SDL_Window& window, SDL_Renderer& renderer, Services services)
    : toolkit_(window, renderer), state_(project, renderer), sharing_(state_, services) {
    state_.counted_lines = std::move(services.counted_lines);
    state_.shows_help = !std::filesystem::exists(project.location().path());
    for (const Tab& tab : tabs()) {
        sections_[tab.section] = tab.make(state_);
    }
    sync_files();
}

bool Editor::handle(const SDL_Event& event) {
    if (event.type == SDL_QUIT) {
        ask_to_quit();
    } else if (event.type == SDL_DROPFILE) {
        if (auto name = state_.import(event.drop.file)) {
            state_.dropped.push_back(std::move(*name));
        }
    } else if (event.type == SDL_WINDOWEVENT &&
               event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        state_.refresh_assets();  // The author may have been painting.
    } else if (!state_.dialog) {
        section().handle(event);
    }
    return toolkit_.handle(event);
}

void Editor::sync_files() {
    state_.attempt([&] {
        state_.project.back_up();
        state_.project.reload_if_changed();
    });
    // Both are called, since each notes what it has seen.
    if (const bool is_translated_anew =
            state_.project.location().have_translations_changed(translations_);
        state_.assets.have_files_changed() || is_translated_anew) {
        state_.refresh_assets();
    }
    if (!glyphs_taken_from_.is_same(state_.root())) {
        glyphs_taken_from_ = state_.root();
        need_glyphs(toolkit_, glyphs_taken_from_);
    }
    for (const Medium medium : {Medium::image, Medium::sound}) {
        std::ranges::for_each(state_.assets.files(medium),
                              [&](const std::string& file) { toolkit_.need_glyphs(file); });
    }
}

bool Editor::is_animating() const {
    return state_.is_animating() || section().is_animating() || sharing_.is_waiting();
}

std::string Editor::title() const {
    return fmt::format("{}{} – Stanze editor", state_.project.is_saved() ? "" : "• ",
                       text::single_line(state_.root()["title"].text()));
}

void Editor::draw_frame() {
    if (state_.section != shown_) {
        section().leave();
        shown_ = state_.section;
    }
    for (const std::string& text : std::exchange(state_.texts_to_show, {})) {
        toolkit_.need_glyphs(text);
    }
    state_.begin_frame();
    toolkit_.begin_frame();
    state_.ui_context.mixer.advance(shown_ == SectionId::play ? 0 : ImGui::GetIO().DeltaTime);
    ImGui::SetNextWindowPos({});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("editor", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    backend::begin_tab_stops();
    draw_bar();
    draw_tabs();
    const Findings& findings = state_.findings();
    const auto rows = static_cast<float>(std::min<std::size_t>(
        findings.problems.size() + (findings.count_faults() == 0 ? 1 : 0), 3));
    const float foot = (rows * ImGui::GetTextLineHeightWithSpacing()) + ui::em(1.1);
    const bool has_help_column = state_.shows_help && !has_side_pane(shown_);
    {
        const ui::Pane pane(tab_of(shown_).name, has_help_column ? -ui::em(16) : 0, -foot,
                            ui::Pane::Style::holder);
        section().draw();
    }
    if (has_help_column) {
        const ui::Pane pane("help", 0, -foot);
        draw_help(tab_of(shown_));
    }
    ImGui::NewLine();
    draw_faults();
    if (!state_.dialog) {
        take_shortcuts();
    }
    draw_dialog(state_);
    backend::end_tab_stops();
    ImGui::End();
    state_.end_frame();
    if (after_frame_) {
        std::exchange(after_frame_, nullptr)();
    }
    toolkit_.end_frame();
}

void Editor::save() {
    after_frame_ = [this] {
        if (state_.save()) {
            state_.set_status("Saved " + state_.project.location().path().string());
        }
    };
}

void Editor::undo_or_redo(bool is_undo) {
    History& history = state_.project.history();
    if (const std::string what = is_undo ? history.to_undo() : history.to_redo(); !what.empty()) {
        ImGui::ClearActiveID();  // Otherwise a field would put back the text that it holds.
        state_.set_status((is_undo ? "Undone: " : "Redone: ") + what);
        after_frame_ = [&history, is_undo] {
            if (is_undo) {
                history.undo();
            } else {
                history.redo();
            }
        };
    }
}

void Editor::draw_bar() {
    const History& history = state_.project.history();
    if (ui::button("Save", "", !state_.project.is_saved())) {
        save();
    }
    for (const bool is_undo : {true, false}) {
        const std::string what = is_undo ? history.to_undo() : history.to_redo();
        ImGui::SameLine();
        if (ui::button(is_undo ? "Undo" : "Redo", "", !what.empty())) {
            undo_or_redo(is_undo);
        }
        ui::tooltip(what);
    }
    ImGui::SameLine(0, ui::em(1));
    sharing_.draw_buttons();
    ImGui::SameLine();
    if (ui::toggle("Help", state_.shows_help)) {
        state_.shows_help = !state_.shows_help;
    }
    ImGui::SameLine(0, ui::em(1));
    ui::label(ui::shortened(state_.status, ui::width_left()),
              state_.is_status_bad ? ui::bad : ui::good);
    ui::tooltip(state_.status);
    ui::test_id("status " + text::single_line(state_.status));
}

void Editor::draw_tabs() {
    for (const Tab& tab : tabs()) {
        const std::string name = tab.name;
        if (&tab != &tabs().front()) {
            ui::same_line_if_fits(ui::width_of(name) + ui::em(1));
        }
        if (ui::toggle(name, tab.section == shown_, "tab " + name)) {
            state_.section = tab.section;
        }
    }
}

void Editor::draw_faults() {
    const ui::Pane pane("faults", 0, 0);
    const std::vector<Finding>& problems = state_.findings().problems;
    if (state_.findings().count_faults() == 0) {
        draw_verdict();
    }
    ui::rows(problems.size(), [&](std::size_t index) {
        const auto& [path, message, is_warning, elsewhere] = problems[index];
        const std::string words = fmt::format(
            "{} {}: {}", is_warning ? "⚠" : "✕",
            elsewhere.empty() ? whereabouts_of(state_.names(), path) : elsewhere, message);
        if (ui::row(fmt::format("{} {}", is_warning ? "warning" : "fault", index), words, false,
                    is_warning ? ui::accent : ui::bad)) {
            go_to(problems[index]);
        }
    });
}

void Editor::go_to(const Finding& finding) {
    if (finding.elsewhere.empty()) {
        state_.go_to(finding.path);
    } else {
        show_report(state_, finding.elsewhere, finding.message);
    }
}

void Editor::draw_verdict() {
    const world::Proof proof =
        (state_.are_findings_current() ? state_.findings().proof : std::nullopt)
            .value_or(world::Proof{.reason = "Proving…"});
    const VerdictLook look = look_of(proof.verdict);
    if (ui::row(look.test_id, "No faults. " + proof.reason, false, look.colour)) {
        state_.section = SectionId::proof;
    }
}

void Editor::take_shortcuts() {
    const std::vector<Finding>& problems = state_.findings().problems;
    if (is_shortcut(SDLK_s)) {
        save();
    } else if (is_shortcut(SDLK_z) || is_shortcut(SDLK_y)) {
        undo_or_redo(is_shortcut(SDLK_z) && !ImGui::GetIO().KeyShift);
    } else if (is_shortcut(SDLK_q)) {
        ask_to_quit();
    } else if (is_shortcut(SDLK_PAGEDOWN) || is_shortcut(SDLK_PAGEUP)) {
        state_.section = tab_of(shown_, is_shortcut(SDLK_PAGEDOWN) ? 1 : tabs().size() - 1).section;
    } else if (is_shortcut(SDLK_PLUS) || is_shortcut(SDLK_EQUALS) || is_shortcut(SDLK_KP_PLUS)) {
        toolkit_.set_zoom(toolkit_.zoom() + 0.125);
    } else if (is_shortcut(SDLK_MINUS) || is_shortcut(SDLK_KP_MINUS)) {
        toolkit_.set_zoom(toolkit_.zoom() - 0.125);
    } else if (keys::was_pressed(SDL_SCANCODE_F1)) {
        state_.shows_help = !state_.shows_help;
    } else if (keys::was_pressed(SDL_SCANCODE_F5)) {
        state_.section = shown_ == SectionId::play ? SectionId::rooms : SectionId::play;
    } else if (keys::was_pressed(SDL_SCANCODE_F8) && !problems.empty()) {
        go_to(problems[next_fault_++ % problems.size()]);
    }
}

void Editor::ask_to_quit() {
    if (state_.project.is_saved()) {
        is_done_ = true;
        return;
    }
    const auto draw = [this] {
        ui::text("The world has changes that are not saved.");
        const bool saves = ui::toggle("Save and close", true, "confirm");
        if (saves) {
            is_done_ = state_.save();
        }
        ImGui::SameLine();
        if (ui::button("Close without saving", "discard")) {
            state_.project.discard_backup();
            is_done_ = true;
        }
        ImGui::SameLine();
        return is_cancelled() || saves;
    };
    state_.dialog = {"Save before closing?", draw};
}

}  // namespace stanze::editor
