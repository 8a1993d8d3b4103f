#pragma once

#include <deque>
#include <string>

#include "frontends/graphical/widgets/rows.hpp"

namespace stanze::graphical {

// Shows dialogue and long narration a page at a time, as a visual novel does.
class DialogueBox {
public:
    struct Page {
        std::string text;
        std::string speaker;
        Colour colour = palette::cream;
        ImageFrame portrait;
        std::string picture;  // It fills the scene.
        bool is_verdict = false;
    };

    // A long page becomes several.
    void add(const Page& page);

    // The choices show with the last page.
    void offer(std::vector<Row> choices);

    // Returns false if no such choice is shown, or if one digit cannot tell which is meant.
    bool choose(std::size_t number);
    void turn();
    void close();
    void scroll(int rows) { choices_.scroll(rows); }

    bool is_open() const { return !pages_.empty(); }
    bool advance(double seconds);

    // Returns the boxes that it covers.
    std::vector<Box> draw(UiContext& ui);

private:
    bool is_typing() const;
    bool is_asking() const { return pages_.size() == 1 && !choices_.items.empty(); }
    Box draw_choices(UiContext& ui, const Box& page);

    std::deque<Page> pages_;
    Rows choices_;
    double typed_ = 0;          // This many characters of the first page show.
    bool is_answered_ = false;  // The page stays until the reply comes, so that nothing flickers.
    double patience_ = 0;
};

}  // namespace stanze::graphical
