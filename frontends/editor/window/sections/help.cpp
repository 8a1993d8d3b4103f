#include "frontends/editor/window/sections/help.hpp"

#include "frontends/editor/window/toolkit/widgets.hpp"
#include "schema/text/text.hpp"

namespace stanze::editor {
namespace {

constexpr const char* help_on_keys =
    "Tab and the arrows move, Space presses\n"
    "Ctrl+PageDown, Ctrl+PageUp: sections\n"
    "Ctrl+F: find, or name a new one\n"
    "Ctrl+S: save\n"
    "Ctrl+Z, Ctrl+Y: undo, redo\n"
    "Ctrl+Plus, Ctrl+Minus: size of text\n"
    "F1: help\nF2: rename an id\nF5: play\nF8: next fault";

}  // namespace

void draw_help(const Tab& tab) {
    ui::heading(tab.name);
    ui::test_id(std::string("help on ") + tab.name);
    for (const std::string_view paragraph : text::split(tab.help, '\n')) {
        ui::text(paragraph);
    }
    if (ui::fold("Keys")) {
        for (const std::string_view line : text::split(help_on_keys, '\n')) {
            ui::text(line, ui::muted);
        }
    }
}

bool has_side_pane(SectionId section) {
    return section == SectionId::rooms || section == SectionId::play;
}

float side_pane_width() {
    return ui::em(23);
}

void draw_side_pane(const EditorState& state, const Tab& tab, const std::function<void()>& draw) {
    const ui::Pane column("side", 0, 0, ui::Pane::Style::holder);
    {
        const ui::Pane pane("form", 0,
                            state.shows_help ? static_cast<float>(ui::space_left().y * 0.68) : 0);
        draw();
    }
    if (state.shows_help) {
        ImGui::NewLine();
        const ui::Pane pane("help");
        draw_help(tab);
    }
}

}  // namespace stanze::editor
