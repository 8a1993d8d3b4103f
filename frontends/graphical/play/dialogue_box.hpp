#pragma once

#include <deque>
#include <string>

#include "frontends/graphical/widgets/rows.hpp"

namespace stanze::graphical {

// Dialogue and long narration, a page at a time, as a visual novel shows them.
class Novel {
public:
    struct Page {
        std::string text;
        std::string speaker;
        Colour colour = palette::cream;
        Cut portrait;
        std::string picture;  // It fills the stage.
        bool is_verdict = false;
    };

    // A long one becomes several.
    void add(const Page& page);

    // They show with the last page.
    void offer(std::vector<Row> choices);

    // False if there is no such choice to be seen, or if one digit cannot tell which is meant.
    bool choose(std::size_t number);
    void turn();
    void close();
    void scroll(int rows) { choices_.scroll(rows); }

    bool is_open() const { return !pages_.empty(); }
    bool advance(double seconds);

    // Returns the room that it takes.
    std::vector<Box> draw(Studio& studio);

private:
    bool is_typing() const;
    bool is_asking() const { return pages_.size() == 1 && !choices_.items.empty(); }
    Box draw_choices(Studio& studio, const Box& page);

    std::deque<Page> pages_;
    Rows choices_;
    double typed_ = 0;          // Characters of the first page.
    bool is_answered_ = false;  // The page stays until the reply comes, so that nothing flickers.
    double patience_ = 0;
};

}  // namespace stanze::graphical
