#pragma once

#include <string>
#include <vector>

#include "frontends/graphical/widgets/ui_context.hpp"

namespace stanze::graphical {

struct Row {
    std::string text;
    Colour colour = palette::cream;
    Callback act;  // With one, the row is a button.
    double indent = 0;
    bool bold = false;
};

// Shows a column that scrolls by whole rows, with buttons for that if it does not fit.
class Rows {
public:
    std::vector<Row> items;

    // Adds the text in passages, and forgets the oldest rows once there are too many.
    void log(const std::string& text, Colour colour);
    double height_within(UiContext& ui, double width, double most) const;
    void draw(UiContext& ui, const Box& box, const std::string& id);
    void scroll(int rows);
    void scroll_to_start() { first_ = 0; }
    void scroll_to_end() { first_ = std::string::npos; }

private:
    void draw_buttons(UiContext& ui, const Box& box, const std::string& id, std::size_t first,
                      int page);

    std::size_t first_ = 0;
    std::size_t last_first_ = 0;  // With that one at the top, the last row shows.
};

// Splits a text into paragraphs, and cuts the long ones between sentences.
std::vector<std::string> passages_of(std::string_view text);

}  // namespace stanze::graphical
