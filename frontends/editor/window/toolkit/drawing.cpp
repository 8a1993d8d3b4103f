#include "frontends/editor/window/toolkit/drawing.hpp"

#include <algorithm>
#include <vector>

#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor::ui {
namespace {

constexpr double least_zoom = 0.08;
constexpr double most_zoom = 2;

ImDrawList& pen() {
    return *ImGui::GetWindowDrawList();
}

ImVec2 far_corner(const Box& box) {
    return im(box.corner() + box.size());
}

}  // namespace

void draw_line(Vec from, Vec to, Colour colour, double width) {
    const double thickness = std::max(1.0F, em(width));
    if (const Vec way = to - from; std::min(std::abs(way.x), std::abs(way.y)) < 0.5) {
        const Box bar = Box::around((from + to) * 0.5, {std::max(std::abs(way.x), thickness),
                                                        std::max(std::abs(way.y), thickness)});
        pen().AddRectFilled(im(bar.corner()), far_corner(bar), im(colour));
    } else {
        pen().AddLine(im(from), im(to), im(colour), static_cast<float>(thickness));
    }
}

void draw_outline(std::span<const Vec> corners, Colour colour, bool is_closed) {
    std::vector<ImVec2> points;
    std::ranges::transform(corners, std::back_inserter(points),
                           [](Vec corner) { return im(corner); });
    // A dark line lies beneath, so that the outline shows on any picture.
    for (const auto& [ink, width] :
         {std::pair(background.faded(0.6), 0.25), std::pair(colour, 0.12)}) {
        pen().AddPolyline(points.data(), static_cast<int>(points.size()), im(ink),
                          is_closed ? ImDrawFlags_Closed : ImDrawFlags_None, em(width));
    }
}

void draw_arrowhead(Vec tip, Vec from, Colour colour, double size) {
    const Vec back = (from - tip) * (size / std::max((from - tip).length(), 1.0));
    const Vec side{-back.y / 2, back.x / 2};
    pen().AddTriangleFilled(im(tip), im(tip + back - side), im(tip + back + side), im(colour));
}

void draw_disc(Vec middle, double radius, Colour colour) {
    pen().AddCircleFilled(im(middle), static_cast<float>(radius) + 1.5F, im(background));
    pen().AddCircleFilled(im(middle), static_cast<float>(radius), im(colour));
}

void draw_card(const Box& box, Colour fill, Colour edge) {
    pen().AddRectFilled(im(box.corner()), far_corner(box), im(edge));
    if (const Box inner = box.grown(-em(0.12)); box.height >= em(1.2)) {
        pen().AddRectFilled(im(inner.corner()), far_corner(inner), im(fill));
    }
}

void draw_patch(const Box& box, Colour colour) {
    pen().AddRectFilled(im(box.corner()), far_corner(box), im(colour));
}

void draw_frame(const Box& box, Colour colour) {
    pen().AddRect(im(box.corner()), far_corner(box), im(colour), 0, 0, em(0.12));
}

void draw_words(const Box& box, std::string_view words, Colour colour, double scale) {
    if (scale < 0.5 || words.empty()) {
        return;
    }
    // Letters that are scaled come out ragged.
    const ImFont* face = scale < 0.95 ? fonts.small : fonts.usual;
    const float size = face->FontSize * ImGui::GetIO().FontGlobalScale;
    const auto width = static_cast<float>(box.width);
    const Vec extent =
        from_im(face->CalcTextSizeA(size, FLT_MAX, width, words.begin(), words.end()));
    const Box lines = Box::around(
        box.middle(), {extent.x, std::min(extent.y, std::floor(box.height / size) * size)});
    const ImVec4 clip{im(box.corner()).x, im(lines.corner()).y, far_corner(box).x,
                      far_corner(lines).y};
    pen().AddText(face, size, im(lines.corner()), im(colour), words.begin(), words.end(), width,
                  &clip);
}

void draw_tag(Vec middle, std::string_view words, Colour colour) {
    const Box box = Box::around(middle, {width_of(words) + em(0.7), em(1.3)});
    pen().AddRectFilled(im(box.corner()), far_corner(box), im(background.faded(0.85)), em(0.3));
    draw_words(box, words, colour);
}

Vec pointer() {
    return from_im(ImGui::GetMousePos());
}

void PanZoomArea::begin(const char* name) {
    const Vec size = space_left();
    frame_ = next_box({std::max(size.x, 1.0), std::max(size.y, 1.0)});
    ImGui::InvisibleButton(name, im(frame_.size()));
    test_id(name);
    if (const float turn = ImGui::GetIO().MouseWheel; ImGui::IsItemHovered() && turn != 0) {
        const Vec held = from_screen(pointer());
        zoom_ = std::clamp(zoom_ * std::pow(1.2, turn), least_zoom, most_zoom);
        middle_ = middle_ + held - from_screen(pointer());
    }
}

void PanZoomArea::pan() {
    middle_ = middle_ - (from_im(ImGui::GetIO().MouseDelta) * (1 / unit()));
}

void PanZoomArea::show(Vec place) {
    if (!frame_.grown(-em(3)).contains(to_screen(place))) {
        middle_ = place;
    }
}

void PanZoomArea::fit(std::span<const Vec> middles, Vec cell, bool stays_legible) {
    const auto [left, right] = std::ranges::minmax(middles, {}, &Vec::x);
    const auto [top, bottom] = std::ranges::minmax(middles, {}, &Vec::y);
    const Box bounds =
        Box::at(Vec{left.x, top.y} - (cell * 0.5), Vec{right.x - left.x, bottom.y - top.y} + cell);
    middle_ = bounds.middle();
    zoom_ = std::clamp(std::min(frame_.width / bounds.width, frame_.height / bounds.height) / em(1),
                       stays_legible ? 0.8 : least_zoom, 1.0);
    middle_.y = std::min(middle_.y, bounds.y + (frame_.height / unit() / 2));
}

}  // namespace stanze::editor::ui
