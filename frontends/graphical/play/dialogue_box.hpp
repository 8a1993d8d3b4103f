#pragma once

#include <deque>
#include <string>

#include "frontends/graphical/widgets/rows.hpp"

namespace stanze::graphical {

// Shows dialogue and long narration a page at a time, as a visual novel does.
class DialogueBox {
public:
    struct Figure {
        ImageFrame portrait;
        bool is_on_the_right = false;
        bool is_speaking = true;
    };

    struct Page {
        std::string text;
        std::string speaker;
        Colour colour = palette::cream;
        std::vector<Figure> stage;  // Earlier ones stand nearer the edge.
        std::string picture;        // It fills the scene.
        bool is_verdict = false;
        std::string voice;
        bool is_passing =
            false;             // It is a step of a cut-scene, which does not wait for its reader.
        bool goes_on = false;  // The next page is more of the same line.
    };

    explicit DialogueBox(Mixer& mixer) : mixer_(mixer) {}

    // A long page becomes several.
    void add(const Page& page);

    // The choices show with the last page.
    void offer(std::vector<Row> choices);

    // Returns false if no such choice is shown, or if one digit cannot tell which is meant.
    bool choose(std::size_t number);
    void turn();
    void close();
    void drop_passing_pages();
    void scroll(int rows) { choices_.scroll(rows); }

    bool is_open() const { return !pages_.empty(); }
    bool is_passing() const { return is_open() && pages_.front().is_passing; }
    bool advance(double seconds);

    // Returns the boxes that it covers.
    std::vector<Box> draw(UiContext& ui);

private:
    bool is_typing() const;
    bool is_asking() const { return pages_.size() == 1 && !choices_.items.empty(); }
    void leave_page();
    void draw_stage(UiContext& ui, const Box& page, std::vector<Box>& taken) const;
    void draw_name(UiContext& ui, const Box& page) const;
    Box draw_choices(UiContext& ui, const Box& page);

    Mixer& mixer_;
    std::string voice_;  // The page that shows has started this.
    std::deque<Page> pages_;
    Rows choices_;
    double typed_ = 0;          // This many characters of the first page show.
    bool is_answered_ = false;  // The page stays until the reply comes, so that nothing flickers.
    double patience_ = 0;
};

}  // namespace stanze::graphical
