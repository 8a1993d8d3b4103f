#include "world/story/zcode/display.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace stanze::story::zcode {
namespace {

constexpr Word rows_above = glk::split::above | glk::split::fixed;

constexpr int lower_window = 0;
constexpr int upper_window = 1;
constexpr int both_windows_as_one = -1;
constexpr int both_windows = -2;

// The Z-machine's styles have the same bits.
constexpr Word all_looks =
    glk::looks::reverse | glk::looks::bold | glk::looks::italic | glk::looks::fixed;

constexpr Value default_colour = 0xFFFF;
constexpr Value current_colour = 0xFFFE;

// A true colour has five bits each of blue, green and red. Other negative ones are for version 6.
void apply_true_colour(Word& colour, Value asked) {
    const auto channel = [&](unsigned shift) {
        const Word bits = (Word{asked} >> shift) % 32;
        return (bits << 3U) | (bits >> 2U);
    };
    if (asked == default_colour) {
        colour = 0;
    } else if (as_signed(asked) >= 0) {
        colour = glk::Colours::of((channel(0) << 16U) | (channel(5) << 8U) | channel(10));
    }
}

}  // namespace

// After the first two come black, red, green, yellow, blue, magenta, cyan, white and three greys.
Value true_colour_for(Value number) {
    constexpr auto known =
        std::to_array<Value>({current_colour, default_colour, 0x0000, 0x001D, 0x0340, 0x03BD,
                              0x59A0, 0x7C1F, 0x77A0, 0x7FFF, 0x5AD6, 0x4631, 0x2D6B});
    return number < known.size() ? known.at(number) : current_colour;
}

void Display::open() {
    using glk::WindowType;
    lower_ = glk_.open_window(0, 0, 0, WindowType::buffer, 0);
    status_ = version_ == 3 ? glk_.open_window(lower_, rows_above, 1, WindowType::grid, 0) : 0;
    upper_ = glk_.open_window(lower_, rows_above, 0, WindowType::grid, 0);
    state_ = {};
}

void Display::restart() {
    erase(both_windows_as_one);
    state_ = {};
}

void Display::print(std::u32string_view text, bool forces_fixed_pitch) {
    glk::Window& window = selected();
    const bool is_fixed = forces_fixed_pitch || font() == fixed_font;
    window.look = state_.style | (is_fixed ? glk::looks::fixed : 0);
    window.format.colours = state_.colours;
    if (!state_.is_upper_selected) {
        glk_.streams.put(window.stream, text);
        return;
    }
    // Glk would wrap what reaches the edge.
    for (const char32_t character : text) {
        if (character == '\n' || window.column < display_columns) {
            glk_.layout.put(window, character);
        }
    }
}

void Display::show_status(std::u32string_view place, std::u32string_view progress) {
    constexpr std::u32string_view gap = U"  ";
    std::u32string line = U' ' + std::u32string(place);
    std::ranges::replace(line, U'\n', U' ');
    line.resize(display_columns - gap.size() - progress.size() - 1, ' ');
    glk::Window& window = glk_.layout.windows.at(status_);
    window.clear();
    glk_.streams.put(window.stream, line.append(gap).append(progress));
}

void Display::split(Word rows) {
    state_.upper_rows = std::min(rows, display_rows);
    grow_upper(state_.upper_rows);
    if (version_ == 3 && rows > 0) {
        upper().clear();
    }
    if (upper().row >= state_.upper_rows) {
        upper().row = upper().column = 0;
    }
}

void Display::settle() {
    resize_upper(state_.upper_rows);
}

void Display::select(int window) {
    state_.is_upper_selected = window == upper_window;
    if (state_.is_upper_selected) {
        move_cursor({});
    }
}

void Display::erase(int window) {
    if (window == both_windows_as_one) {
        state_.upper_rows = 0;
        state_.is_upper_selected = false;
    }
    const bool is_both = window == both_windows_as_one || window == both_windows;
    if (is_both || window == upper_window) {
        upper().clear();
        settle();
    }
    if (is_both || window == lower_window) {
        lower().own_colours = state_.colours;
        glk_.layout.clear(lower());
    }
}

void Display::erase_rest_of_line() {
    selected().erase_rest_of_row();
}

// Each client wraps the lower window for itself, so only the row can be told there.
Display::Cursor Display::cursor() {
    return state_.is_upper_selected ? Cursor{upper().row + 1, upper().column + 1}
                                    : Cursor{.row = display_rows};
}

// Some stories write below their upper window, and terminals let them.
void Display::move_cursor(Cursor to) {
    if (!state_.is_upper_selected || to.row > display_rows) {
        return;
    }
    grow_upper(to.row);
    upper().row = std::max<Word>(to.row, 1) - 1;
    upper().column = to.column >= 1 && to.column <= display_columns ? to.column - 1 : 0;
}

// Styles add up until roman, which is 0, clears them.
void Display::set_style(Word style) {
    state_.style = static_cast<glk::Look>(style == 0 ? 0 : state_.style | (style & all_looks));
}

void Display::set_colours(Value text, Value background) {
    apply_true_colour(state_.colours.text, text);
    apply_true_colour(state_.colours.background, background);
}

Word Display::set_font(Word font) {
    if (font == 0) {
        return this->font();
    }
    return font == normal_font || font == fixed_font ? std::exchange(this->font(), font) : 0;
}

void Display::resize_upper(Word rows) {
    if (glk::Window& pair = glk_.layout.windows.at(upper().parent); pair.size != rows) {
        glk_.layout.arrange(pair, rows_above, rows, 0);
    }
}

void Display::grow_upper(Word rows) {
    resize_upper(std::max(rows, static_cast<Word>(upper().measure().y)));
}

void transfer(Serializer& serializer, Display& display) {
    Display::State& state = display.state_;
    serializer(display.lower_, display.upper_, display.status_, state.upper_rows,
               state.is_upper_selected, state.style, state.lower_font, state.upper_font);
    if (serializer.format >= 3) {
        serializer(state.colours);
    }
}

}  // namespace stanze::story::zcode
