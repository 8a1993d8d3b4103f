#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "schema/geometry.hpp"
#include "world/story/glk/objects.hpp"
#include "world/story/glk/styles.hpp"

namespace stanze::story::glk {

// Every player has the same display, 80 characters by 50, whatever they really look at.
inline constexpr Point display_pixels{800, 600};
inline constexpr Point cell_pixels{10, 12};

enum class WindowType : Word { pair = 1, blank, buffer, grid, graphics };

// A pair of windows shares its space by a direction, and one of the last two of these.
namespace split {
inline constexpr Word left = 0;
inline constexpr Word right = 1;
inline constexpr Word above = 2;
inline constexpr Word below = 3;
inline constexpr Word fixed = 0x10;
inline constexpr Word proportional = 0x20;
}  // namespace split

struct InputRequest {
    enum class Kind : std::uint8_t { none, line, key };

    Kind kind = Kind::none;
    bool is_unicode = false;
    Word capacity = 0;  // A line can have so many characters.
    Word address = 0;   // The machine means to put it there.
    bool is_echoed = true;
    std::u32string entered;  // The story has begun the line with this.
};

// A cell of a panel is a character, with its look in the bits that no character needs.
inline constexpr unsigned look_shift = 24;

inline char32_t character_in(char32_t cell) {
    return cell % (1U << look_shift);
}

inline Look look_in(char32_t cell) {
    return static_cast<Look>(cell >> look_shift);
}

std::u32string characters_in(std::u32string cells);

// A cell has these beside its character and its look.
struct CellExtras {
    Colours colours;
    Word link = 0;
    bool is_flipped = false;

    bool operator==(const CellExtras&) const = default;
};

// A mark in a graphics window is a picture, or else a rectangle of one colour.
struct Mark {
    std::optional<Word> image;
    Word colour = 0;
    Point at;
    Point size;

    bool operator==(const Mark&) const = default;
};

// A window has the fields of every type, and uses those of its own.
struct Window {
    static constexpr Word white = 0xFFFFFF;

    Id id = 0;
    Word rock = 0;
    WindowType type = WindowType::blank;
    Id parent = 0;
    Id stream = 0;
    Id echo = 0;
    Point corner;
    Point pixels;

    // A pair has these. The size is that of `opened`, measured as `key` measures.
    Id kept = 0;
    Id opened = 0;
    Id key = 0;
    Word method = 0;
    Word size = 0;

    InputRequest request;
    bool echoes_lines = true;  // It counts from the next request on.
    bool wants_click = false;
    bool wants_link = false;

    Styles styles;
    Look look = 0;
    Word link = 0;
    Format format;

    // The look and the format follow from these. Gargoyle's extension of Glk sets the last two.
    Word style = 0;
    Colours own_colours;
    bool is_reversed = false;
    Colours cleared_to;  // These were its own colours when it was last cleared.

    // These are the cells of a panel. They end where the text does, and the extras may end sooner.
    std::vector<std::u32string> rows;
    std::vector<std::vector<CellExtras>> extras;
    Word column = 0;
    Word row = 0;

    Word background = white;
    std::vector<Mark> marks;

    // Returns its size in characters or in pixels, as the type has it.
    Point measure() const;

    // A panel is a grid, or a buffer so low that it serves as one.
    bool is_panel() const;

    // Returns the colours of the window as a whole.
    Colours colours() const;

    void set_style(Word chosen);
    void put_in_panel(char32_t character);
    void erase_rest_of_row();
    void trim_to_size();
    void paint(Mark mark);
    void clear();
};

void transfer(Serializer& serializer, Window& window);

}  // namespace stanze::story::glk

namespace stanze {

inline void transfer(story::Serializer& serializer, Point& point) {
    serializer(point.x, point.y);
}

}  // namespace stanze
