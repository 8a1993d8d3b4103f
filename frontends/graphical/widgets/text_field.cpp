#include "frontends/graphical/widgets/text_field.hpp"

#include <array>

#include "schema/limits.hpp"
#include "schema/text/text.hpp"

namespace stanze::graphical {
namespace {

using Edit = agents::LineEditor::Edit;

struct Binding {
    SDL_Keycode key;
    bool with_control;
    Edit edit;
};

constexpr auto bindings = std::to_array<Binding>({
    {SDLK_LEFT, false, Edit::left},
    {SDLK_RIGHT, false, Edit::right},
    {SDLK_HOME, false, Edit::home},
    {SDLK_END, false, Edit::end},
    {SDLK_BACKSPACE, false, Edit::erase_before},
    {SDLK_DELETE, false, Edit::erase_after},
    {SDLK_BACKSPACE, true, Edit::erase_word},
    {SDLK_w, true, Edit::erase_word},
    {SDLK_u, true, Edit::erase_to_start},
    {SDLK_k, true, Edit::erase_to_end},
    {SDLK_UP, true, Edit::older},
    {SDLK_DOWN, true, Edit::newer},
});

// This is large enough that the limit on a line is what refuses a longer one.
constexpr std::size_t most_bytes = 8 * limits::line_characters;

}  // namespace

std::string clipboard_text() {
    const std::unique_ptr<char, decltype(&SDL_free)> held(SDL_GetClipboardText(), &SDL_free);
    return text::single_line(text::head(held.get(), most_bytes));
}

bool TextField::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_TEXTINPUT:
            composition_.clear();
            insert(event.text.text);
            return true;
        case SDL_TEXTEDITING:
            composition_ = text::printable(event.edit.text);
            return true;
        case SDL_TEXTEDITING_EXT:
            composition_ = text::printable(event.editExt.text);
            SDL_free(event.editExt.text);
            return true;
        case SDL_KEYDOWN:
            return is_composing() || press(event.key.keysym);
        default:
            return false;
    }
}

bool TextField::press(const SDL_Keysym& key) {
    const bool with_control = (key.mod & KMOD_CTRL) != 0;
    if ((with_control && key.sym == SDLK_v) ||
        ((key.mod & KMOD_SHIFT) != 0 && key.sym == SDLK_INSERT)) {
        insert(clipboard_text());
        return true;
    }
    const auto* binding = std::ranges::find_if(bindings, [&](const Binding& any) {
        return any.key == key.sym && any.with_control == with_control;
    });
    // On an empty line the arrows move the focus.
    if (binding == bindings.end() || (is_empty() && !with_control)) {
        return false;
    }
    editor_.apply(binding->edit);
    return true;
}

void TextField::insert(std::string_view typed) {
    if (text().size() < most_bytes) {
        editor_.insert(typed);
    }
}

void TextField::set(const std::string& text) {
    editor_ = {};
    insert(text);
}

std::string TextField::take() {
    return text::single_line(editor_.take());
}

void TextField::draw(UiContext& ui, const Box& box, const std::string& prompt,
                     bool has_cursor) const {
    const TextStyle type{.size = std::min(21.0, box.height * 0.58)};
    const auto width_of = [&](const std::string& text) {
        return ui.typesetter.set(text, type).size.x;
    };
    const Box inside{box.x + 12, box.y, box.width - 24, box.height};
    const std::string before = editor_.before_cursor();
    const double cursor = width_of(before + composition_);
    const Vec corner{inside.x - std::max(0.0, cursor + 2 - inside.width),
                     box.middle().y - (type.size * 0.65)};
    ui.panel(box, ui.colours.well, has_cursor ? ui.colours.rim : ui.colours.tile);
    ui.canvas.clip(inside);
    if (is_empty()) {
        ui.write(prompt, type, corner + Vec{4, 0}, ui.colours.rim.mixed(ui.colours.faint, 0.4));
    } else {
        ui.write(before + composition_ + editor_.after_cursor(), type, corner, ui.colours.text);
    }
    if (is_composing()) {
        ui.canvas.fill(
            {corner.x + width_of(before), box.bottom() - 7, cursor - width_of(before), 1},
            ui.colours.accent);
    }
    if (has_cursor) {
        const Box bar{corner.x + cursor, box.y + 7, 2, box.height - 14};
        ui.canvas.fill(bar, ui.colours.accent);
        ui.cursor = bar;
    }
    ui.canvas.clip(whole_window);
}

}  // namespace stanze::graphical
