#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "frontends/editor/window/toolkit/drawing.hpp"
#include "frontends/editor/window/toolkit/inputs.hpp"
#include "frontends/editor/window/toolkit/keys.hpp"
#include "frontends/editor/window/toolkit/test_ids.hpp"

// These are ImGui's widgets in the editor's style. They never take an author's text as a format or
// an id. Where a widget has a `name`, that is its id and its test id.
namespace stanze::editor::ui {

void text(std::string_view words, Colour colour = plain);   // It wraps.
void label(std::string_view words, Colour colour = plain);  // It lines up with a field beside it.
void heading(std::string_view words);
// This heading keeps to one line, lines up with the buttons beside it, and leaves them that width.
void title(std::string_view words, float spare_width = 0);
void tooltip(std::string_view words);  // It belongs to the last widget.

bool button(const std::string& words, std::string_view name = "", bool is_enabled = true);
// This button has no frame until it is pointed at.
bool flat_button(const std::string& words, std::string_view name);
bool toggle(const std::string& words, bool is_on, std::string_view name = "");
bool checkbox(std::string_view words, bool& is_on, std::string_view name = "");
bool menu_item(const std::string& words, bool is_enabled = true);
bool fold(const std::string& words, bool is_open_at_first = false);

// Opens the pop-up of that name if `opens` is true, and calls `draw` for as long as it is open.
void popup(const std::string& name, bool opens, const std::function<void()>& draw);
void menu_button(const std::string& words, const std::string& name,
                 const std::function<void()>& draw);

// Fills the rest of the section with a pane that says why there is nothing else to show.
void notice(std::string_view words);

// Draws a line of a list, and returns whether it was clicked.
bool row(std::string_view name, std::string_view words, bool is_chosen, Colour colour = plain,
         float width = 0);

// Draws only the rows in view, and scrolls to `shown` if there is such a row.
void rows(std::size_t count, const std::function<void(std::size_t)>& draw,
          std::size_t shown = SIZE_MAX);

// Puts the next widget beside the last one if that much width is left, and otherwise below it.
void same_line_if_fits(float width);
float width_of(std::string_view words);
float width_left();
Vec space_left();
Box next_box(Vec size);  // Returns where a widget of that size would come next.
Box reserve(Vec size);   // Takes that box as an empty widget, for the caller to draw in.

// Says whether a key was pressed while no field is being typed into.
bool is_pressed(SDL_Scancode key, bool repeats = false);
bool is_control_down();

// For this frame, no key moves among the widgets or presses one.
void keep_keyboard();

// Returns as much of the first line as fits the width, with an ellipsis if need be.
std::string shortened(std::string_view words, float width);

// A Pane holds the widgets that are drawn while it lives, and the next pane comes beside it. A size
// of 0 takes what is left, and a negative one leaves that much.
class Pane {
public:
    enum class Style : std::uint8_t {
        panel,
        fixed,   // It does not scroll.
        bare,    // It has no margin, and lies within another.
        canvas,  // It is dark, bare and fixed.
        holder,  // It is invisible, and holds other panes.
    };

    explicit Pane(const char* name, float width = 0, float height = 0, Style style = Style::panel);
    Pane(const Pane&) = delete;
    Pane& operator=(const Pane&) = delete;
    ~Pane();
};

// An Indent indents the widgets that are drawn while it lives, with a line down their left.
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
