#pragma once

#include <string>
#include <vector>

#include "world/story/glk/window.hpp"

namespace stanze::story::glk {

// This is a row of a panel. It is valid until the story runs again.
struct PanelRow {
    const Window* window;
    std::size_t number;

    const std::u32string& cells() const { return window->rows[number]; }
};

// The layout keeps the tree of a story's windows, their sizes, and what is written to them.
class Layout {
public:
    Objects<Window> windows;
    Styles styles;  // Windows that are opened later get one of these two.
    Styles grid_styles;
    Output output;

    Id root() const { return root_; }

    // The first window splits none. Returns 0 if it cannot be done.
    Id open(Id divided, Word method, Word size, WindowType type, Word rock);

    // Closes the window, all that it holds, and its pair.
    void close(Window& window);

    // A key of 0 leaves it as it is.
    void arrange(Window& pair, Word method, Word size, Id key);
    Id sibling_of(const Window& window);

    void put(Window& window, char32_t character);
    void clear(Window& window);

    // Returns the text of all panels (see window.hpp) from the top down, without trailing spaces or
    // blank last rows.
    std::vector<std::u32string> panel_rows() const;
    std::vector<std::u32string> panel_cells() const;  // These keep their looks.
    std::vector<PanelRow> whole_panel_rows() const;   // These keep their trailing spaces too.

    // Returns the colours of the largest window that scrolls.
    Colours text_colours() const;

    // Returns the largest graphics window that shows more than its background, or null.
    const Window* canvas() const;

    friend void transfer(Serializer& serializer, Layout& layout) {
        serializer(layout.windows, layout.styles, layout.root_);
        if (serializer.format >= 3) {
            serializer(layout.grid_styles);
        }
    }

private:
    void replace(const Window& old, Id other);
    void remove(Id id);
    void lay_out(Id id, Point corner, Point pixels);
    int extent_of_split(const Window& pair, int whole, int cell);

    Id root_ = 0;
};

}  // namespace stanze::story::glk
