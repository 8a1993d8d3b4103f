#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "frontends/terminal/cells.hpp"
#include "schema/protocol/event.hpp"

namespace stanze::terminal {

// What has happened, and how far back in it the player is reading.
class Transcript {
public:
    void add(const Event& event);
    void add_typed(std::string_view line);
    void separate();

    // A story's text stops scrolling when the first row that is unread reaches the top.
    void mark_as_read() { unread_ = 0; }
    void hold_unread(int height);

    void set_width(int width);
    void scroll_back(int rows, int height);
    void scroll_to_end() { rows_below_ = 0; }
    bool is_scrolled() const { return rows_below_ > 0; }

    std::vector<StyledLine> visible(int height) const;

private:
    struct Paragraph {
        StyledLine line;
        int indent = 0;
        std::size_t rows = 0;
    };

    void append(Paragraph paragraph);
    void lay_out(Paragraph& paragraph);
    void forget_oldest();

    std::deque<Paragraph> paragraphs_;
    std::deque<StyledLine> rows_;
    int width_ = 80;
    std::ptrdiff_t rows_below_ = 0;
    std::optional<std::size_t> unread_;  // In paragraphs. A native world does not count them.
};

}  // namespace stanze::terminal
