#pragma once

#include <deque>
#include <vector>

#include "agents/client/story_pager.hpp"
#include "frontends/terminal/cells.hpp"

namespace stanze::terminal {

// Holds what has happened, wrapped into rows, and how far back in it the player is reading.
class Transcript final : public agents::PagedText {
public:
    void add(const Event& event) override;
    void add_typed(std::string_view line) override;
    void separate() override;
    void mark_as_read() override { unread_ = 0; }
    void hold_unread() override;
    void turn_pages(int pages) override;
    void catch_up() override;
    bool is_scrolled() override { return rows_below_ > 0; }

    void set_size(int width, int height);
    std::vector<StyledLine> visible() const;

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
    int height_ = 24;
    std::ptrdiff_t rows_below_ = 0;
    std::size_t unread_ = 0;  // It counts paragraphs.
};

}  // namespace stanze::terminal
