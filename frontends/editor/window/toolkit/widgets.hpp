#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "frontends/editor/window/toolkit/keys.hpp"
#include "frontends/editor/window/toolkit/landmarks.hpp"
#include "frontends/editor/window/toolkit/theme.hpp"

// ImGui's widgets as the editor uses them. An author's text is never a format or an id. Where a
// widget has a `name`, that is its id and its landmark.
namespace stanze::editor::ui {

void text(std::string_view words, Colour colour = plain);   // It wraps.
void label(std::string_view words, Colour colour = plain);  // It lines up with a field beside it.
void heading(std::string_view words);
void tip(std::string_view words);  // For the last widget.

bool button(const std::string& words, std::string_view name = "", bool is_enabled = true);
// With no frame until pointed at.
bool quiet_button(const std::string& words, std::string_view name);
bool toggle(const std::string& words, bool is_on, std::string_view name = "");
bool checkbox(std::string_view words, bool& is_on, std::string_view name = "");
bool menu_item(const std::string& words, bool is_enabled = true);
bool fold(const std::string& words, bool is_open_at_first = false);

// A line of a list.
bool row(std::string_view name, std::string_view words, bool is_chosen, Colour colour = plain);

// Draws only those in view, and scrolls to `shown` if there is such a row.
void rows(std::size_t count, const std::function<void(std::size_t)>& draw,
          std::size_t shown = SIZE_MAX);

// Goes on beside the last widget, if there is that much room.
void flow(float width);
float width_of(std::string_view words);
float room_left();

// Unless it is being typed into a field.
bool is_pressed(SDL_Scancode key, bool repeats = false);
bool is_control_down();

// For this frame, no key moves among the widgets or presses one.
void keep_keyboard();

// Text that fits the width, with an ellipsis if need be.
std::string shortened(std::string_view words, float width);

// A panel that scrolls. A size of 0 takes what is left, and a negative one leaves that much.
class Pane {
public:
    enum class Style : std::uint8_t {
        panel,
        fixed,   // It does not scroll.
        bare,    // With no margin, within another.
        canvas,  // Dark, bare and fixed.
        holder,  // Unseen, for other panes.
    };

    explicit Pane(const char* name, float width = 0, float height = 0, Style style = Style::panel);
    Pane(const Pane&) = delete;
    Pane& operator=(const Pane&) = delete;
    ~Pane();
};

class Indent {
public:
    Indent();
    Indent(const Indent&) = delete;
    Indent& operator=(const Indent&) = delete;
    ~Indent();

private:
    ImVec2 top_;
};

}  // namespace stanze::editor::ui
