#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <variant>

#include "agents/client/line_editor.hpp"
#include "frontends/terminal/cells.hpp"

namespace stanze::terminal {

using agents::LineEditor;

enum class Control : std::uint8_t {
    enter,
    escape,
    complete,
    page_up,
    page_down,
    redraw,
    link,
    end_of_input
};

using Key = std::variant<char32_t, LineEditor::Edit, Control>;

// Controls the terminal through ncurses for as long as it exists. NO_COLOR turns colour off.
class CursesTerminal {
public:
    CursesTerminal();
    CursesTerminal(const CursesTerminal&) = delete;
    CursesTerminal& operator=(const CursesTerminal&) = delete;
    ~CursesTerminal();

    int width() const;
    int height() const;

    // Takes the terminal's size anew, and trusts nothing that is on it.
    void reset();

    std::optional<Key> read_key();

    // Gives bars the nearest colour to this "#rrggbb", or with "" the terminal's own.
    void colour_bars(std::string_view colour);

    void erase();
    void put(int row, int column, const StyledLine& line, int width);
    void show(int cursor_row, int cursor_column);

private:
    struct Curses;
    std::unique_ptr<Curses> curses_;
};

}  // namespace stanze::terminal
