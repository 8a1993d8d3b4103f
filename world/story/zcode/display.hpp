#pragma once

#include <string_view>

#include "world/story/glk/glk.hpp"
#include "world/story/zcode/value.hpp"

namespace stanze::story::zcode {

inline constexpr Word display_columns = glk::display_pixels.x / glk::cell_pixels.x;
inline constexpr Word display_rows = glk::display_pixels.y / glk::cell_pixels.y;

// Returns the true colour (§8.3.7) for a number that set_colour takes.
Value true_colour_for(Value number);

// This builds the Z-machine's display (§8) of Glk's windows: a lower one that scrolls, an upper
// grid, and in version 3 a status line above both.
class Display {
public:
    // Both count from 1.
    struct Cursor {
        Word row = 1;
        Word column = 1;
    };

    Display(glk::Glk& glk, Word version) : glk_(glk), version_(version) {}

    // Call it once, while Glk has no windows.
    void open();
    void restart();

    glk::Window& lower() { return glk_.layout.windows.at(lower_); }
    glk::Window& selected() { return state_.is_upper_selected ? upper() : lower(); }
    bool is_upper_selected() const { return state_.is_upper_selected; }

    void print(std::u32string_view text, bool forces_fixed_pitch);
    void show_status(std::u32string_view place, std::u32string_view progress);

    // Stories show a quotation by growing the upper window, writing, and shrinking it at once,
    // which on a terminal leaves the text in view. So it shrinks only when it is told to settle.
    void split(Word rows);
    void settle();

    void select(int window);
    void erase(int window);
    void erase_rest_of_line();
    Cursor cursor();
    void move_cursor(Cursor to);
    void set_style(Word style);
    void set_colours(Value text, Value background);  // They are true colours.

    // Returns the font before, or 0 if there is no such font.
    Word set_font(Word font);

    friend void transfer(Serializer& serializer, Display& display);

private:
    static constexpr Word normal_font = 1;
    static constexpr Word fixed_font = 4;

    struct State {
        Word upper_rows = 0;  // The story believes that it has so many.
        bool is_upper_selected = false;
        glk::Look style = 0;
        Word lower_font = normal_font;
        Word upper_font = normal_font;
        glk::Colours colours;
    };

    glk::Window& upper() { return glk_.layout.windows.at(upper_); }
    Word& font() { return state_.is_upper_selected ? state_.upper_font : state_.lower_font; }
    void resize_upper(Word rows);
    void grow_upper(Word rows);

    glk::Glk& glk_;
    Word version_;
    glk::Id lower_ = 0;
    glk::Id upper_ = 0;
    glk::Id status_ = 0;
    State state_;
};

}  // namespace stanze::story::zcode
