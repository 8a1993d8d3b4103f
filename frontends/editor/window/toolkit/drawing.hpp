#pragma once

#include <span>
#include <string_view>

#include "frontends/editor/window/toolkit/theme.hpp"

namespace stanze::editor::ui {

// These draw in the current pane. Places, sizes and radii are in pixels, and line widths in ems.
void draw_line(Vec from, Vec to, Colour colour, double width = 0.12);
void draw_outline(std::span<const Vec> corners, Colour colour, bool is_closed = true);
void draw_arrowhead(Vec tip, Vec from, Colour colour, double size);
void draw_disc(Vec middle, double radius, Colour colour);
void draw_card(const Box& box, Colour fill, Colour edge);
void draw_patch(const Box& box, Colour colour);
void draw_frame(const Box& box, Colour colour);

// Centres the words in the box, wrapped and cut to it. Words too small to read are left out.
void draw_words(const Box& box, std::string_view words, Colour colour, double scale = 1);
void draw_tag(Vec middle, std::string_view words, Colour colour);

Vec pointer();

// A PanZoomArea fills the rest of the pane, and converts between its own places and the screen. The
// wheel zooms it around the pointer. Its units are ems at zoom 1.
class PanZoomArea {
public:
    // After this call, the area is the last widget.
    void begin(const char* name);

    // `pan` follows the drag under way, and `show` scrolls only if the place is out of view.
    void pan();
    void show(Vec place);

    // Zooms to show a cell around each of the middles. If they do not all fit, the top ones show.
    void fit(std::span<const Vec> middles, Vec cell, bool stays_legible = false);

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
