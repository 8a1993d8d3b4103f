#pragma once

#include <string>
#include <vector>

#include "world/story/glk/window.hpp"

namespace stanze::story::glk {

// The layout keeps the tree of a story's windows, their sizes, and what is written to them.
class Layout {
public:
    Objects<Window> windows;
    Styles styles;  // Buffer windows that are opened later get these.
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

    // Returns the largest graphics window that shows more than its background, or null.
    const Window* canvas() const;

    friend void transfer(Serializer& serializer, Layout& layout) {
        serializer(layout.windows, layout.styles, layout.root_);
    }

private:
    void replace(const Window& old, Id other);
    void remove(Id id);
    void lay_out(Id id, Point corner, Point pixels);
    int extent_of_split(const Window& pair, int whole, int cell);

    Id root_ = 0;
};

}  // namespace stanze::story::glk
