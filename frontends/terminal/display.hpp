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
    end_of_input
};

using Key = std::variant<char32_t, LineEditor::Edit, Control>;

// The terminal, through ncurses, for as long as this exists. NO_COLOR turns colour off.
class Display {
public:
    Display();
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display();

    int width() const;
    int height() const;

    // Takes the terminal's size anew, and trusts nothing that is on it.
    void reset();

    std::optional<Key> read_key();

    void erase();
    void put(int row, int column, const StyledLine& line, int width);
    void show(int cursor_row, int cursor_column);

private:
    struct Curses;
    std::unique_ptr<Curses> curses_;
};

}  // namespace stanze::terminal
