#pragma once

#include <span>
#include <string_view>

#include "frontends/editor/window/toolkit/theme.hpp"

namespace stanze::editor::ui {

// Drawing in the current panel, by places on the screen.
void draw_line(Vec from, Vec to, Colour colour, double width = 0.12);
void draw_outline(std::span<const Vec> corners, Colour colour, bool is_closed = true);
void draw_arrowhead(Vec tip, Vec from, Colour colour, double size);
void draw_disc(Vec middle, double radius, Colour colour);
void draw_card(const Box& box, Colour fill, Colour edge);
void draw_frame(const Box& box, Colour colour);

// In the middle of the box, wrapped and cut to it. Too small to read, it is left out.
void draw_words(const Box& box, std::string_view words, Colour colour, double scale = 1);
void draw_tag(Vec middle, std::string_view words, Colour colour);

Vec pointer();

// A surface that fills what is left of the panel. The wheel zooms it. Its units are ems at zoom 1.
class Board {
public:
    // The last widget is then the board itself.
    void begin(const char* name);

    // With the drag under way.
    void pan();
    void show(Vec place);
    void fit(const Box& bounds, bool stays_legible = false);  // If it cannot, its top shows.

    const Box& frame() const { return frame_; }
    double zoom() const { return zoom_; }
    Vec to_screen(Vec place) const { return frame_.middle() + ((place - middle_) * unit()); }
    Box to_screen(const Box& box) const {
        return Box::at(to_screen(box.corner()), box.size() * unit());
    }
    Vec from_screen(Vec point) const {
        return middle_ + ((point - frame_.middle()) * (1 / unit()));
    }

private:
    double unit() const { return zoom_ * em(1); }

    Box frame_;
    Vec middle_;
    double zoom_ = 1;
};

}  // namespace stanze::editor::ui
