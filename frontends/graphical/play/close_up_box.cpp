#include "frontends/graphical/play/close_up_box.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "schema/text/text.hpp"

namespace stanze::graphical {
namespace {

constexpr double heading_height = 54;
constexpr double sheet_margin = 14;
constexpr Vec paper_margin{36, 24};
constexpr double footer_height = 44;  // The buttons that turn the pages are in it.

}  // namespace

void CloseUpBox::set(const CloseUpView* view) {
    if (view == nullptr || !view_ || view->thing != view_->thing) {
        leaf_ = 0;
        leaves_ = 0;
    }
    if (view == nullptr) {
        view_.reset();
    } else if (view_ != *view) {
        view_ = *view;
    }
}

void CloseUpBox::turn(int leaves) {
    leaf_ = std::clamp(leaf_ + leaves, 0, std::max(leaves_ - 1, 0));
}

void CloseUpBox::step_back() {
    if (view_) {
        send_(view_->close);
    }
}

std::vector<CloseUpBox::Leaf> CloseUpBox::leaves_of(const CloseUpView& view, Vec room) {
    std::vector<Leaf> leaves;
    for (const std::string& text : view.pages) {
        const TextLayout& page =
            ui_.typesetter.set(text, {.size = ui_.prose(23), .width = room.x, .lining = true});
        const auto lines = static_cast<int>(std::lround(page.size.y / page.line_height));
        const int lines_a_leaf = std::max(1, static_cast<int>(room.y / page.line_height));
        for (int first = 0; first < std::max(lines, 1); first += lines_a_leaf) {
            leaves.push_back({&page, first * page.line_height,
                              std::min(lines - first, lines_a_leaf) * page.line_height});
        }
    }
    return leaves;
}

void CloseUpBox::draw_leaf(const std::vector<Leaf>& leaves, const Box& paper) {
    const Leaf& leaf = leaves.at(leaf_);
    const Vec corner = paper.corner() + paper_margin;
    ui_.canvas.round(paper, 6, ui_.colours.paper);
    ui_.canvas.clip({paper.x, corner.y, paper.width, leaf.height});
    ui_.typesetter.draw(*leaf.page, corner - Vec{0, leaf.top}, ui_.colours.print);
    ui_.canvas.clip(whole_window);
    if (leaves_ == 1) {
        return;
    }
    const Vec middle{paper.middle().x, paper.bottom() - 28};
    ui_.write_around(ui_.say("window.page_of"_msg, {{"page", leaf_ + 1}, {"pages", leaves_}}),
                     {.size = 17, .lining = true}, middle, ui_.colours.print);
    for (const int by : {1, -1}) {
        const Box box = Box::around(middle + Vec{by * 90.0, 0}, {64, 38});
        if (leaf_ + by >= 0 && leaf_ + by < leaves_) {
            const bool is_hot = ui_.targets.add({.id = by > 0 ? "next page" : "previous page",
                                                 .box = box,
                                                 .act = [this, by] { turn(by); },
                                                 .is_preferred = by > 0});
            ui_.tile(box, is_hot);
            ui_.pictures.draw({.image = ":icons/arrow",
                               .flip = by < 0,
                               .tint = is_hot ? ui_.colours.accent : ui_.colours.text},
                              Box::around(box.middle(), {24, 24}));
        }
    }
}

// Enter reads on to the last page and then closes. It must not close a panel that is in use.
void CloseUpBox::draw_heading(const CloseUpView& view, const Box& sheet) {
    const Box button{sheet.right() - sheet_margin - 90, sheet.y + 10, 90, 36};
    ui_.canvas.clip({sheet.x, sheet.y, button.x - sheet.x - 8, heading_height});
    ui_.write(text::capitalised(view.title), {.size = 25, .bold = true},
              sheet.corner() + Vec{sheet_margin + 8, 12}, ui_.colours.accent);
    ui_.canvas.clip(whole_window);
    ui_.button(ui_.say("window.close"_msg), {.id = "step back",
                                             .box = button,
                                             .act = [this] { step_back(); },
                                             .is_preferred = view.things.empty()});
}

std::vector<Hotspot> CloseUpBox::draw(const Box& bounds, const SceneAnimator& animator) {
    if (!view_) {
        return {};
    }
    const CloseUpView& view = *view_;
    const bool has_picture = view.size != Point{};
    const double tallest = bounds.height - heading_height - sheet_margin;
    Vec paper{view.pages.empty() ? 0.0 : (has_picture ? 440.0 : 720.0), 200};
    const std::vector<Leaf> leaves =
        leaves_of(view, Vec{paper.x, tallest - footer_height} - (paper_margin * 2));
    leaves_ = static_cast<int>(leaves.size());
    turn(0);
    for (const Leaf& leaf : leaves) {
        paper.y = std::max(paper.y,
                           leaf.height + (2 * paper_margin.y) + (leaves_ > 1 ? footer_height : 0));
    }
    const double between = has_picture && leaves_ > 0 ? sheet_margin : 0;
    const Box room{0, 0, bounds.width - paper.x - between - (2 * sheet_margin), tallest};
    const Vec picture = has_picture ? CloseUpPainter::frame_of(view, room).size() : Vec{};
    const Vec body{picture.x + between + paper.x, std::max(picture.y, leaves_ > 0 ? paper.y : 0)};
    const Box sheet = Box::around(bounds.middle(), {std::max(body.x + (2 * sheet_margin), 340.0),
                                                    body.y + heading_height + sheet_margin});
    const Vec corner{sheet.middle().x - (body.x / 2), sheet.y + heading_height};
    ui_.canvas.fill(scene_area, palette::dark.faded(0.55));
    ui_.targets.cover(scene_area, [this] {
        if (!picker_.let_go()) {
            step_back();
        }
    });
    ui_.targets.add({.box = sheet, .act = [this] { picker_.let_go(); }});
    ui_.panel(sheet);
    std::vector<Hotspot> parts;
    if (has_picture) {
        parts = painter_.draw(view, Box::at(corner, {picture.x, body.y}), &animator);
    }
    for (const Hotspot& part : parts) {
        picker_.offer(part);
    }
    if (leaves_ > 0) {
        draw_leaf(leaves, {corner.x + picture.x + between, corner.y, paper.x, body.y});
    }
    draw_heading(view, sheet);
    return parts;
}

}  // namespace stanze::graphical
