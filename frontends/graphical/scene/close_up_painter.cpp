#include "frontends/graphical/scene/close_up_painter.hpp"

#include <algorithm>
#include <functional>

#include "frontends/graphical/scene/costume_lookup.hpp"
#include "frontends/graphical/stock/stock.hpp"

namespace stanze::graphical {
namespace {

constexpr double stock_scale_in_a_close_up = 1.5;

void draw_plain_panel(UiContext& ui, const Box& frame) {
    constexpr double inset = 18;
    ui.panel(frame, ui.colours.tile, ui.colours.rim);
    for (const double x : {frame.x + inset, frame.right() - inset}) {
        for (const double y : {frame.y + inset, frame.bottom() - inset}) {
            ui.canvas.disc({x, y}, 6, ui.colours.rim);
            ui.canvas.fill(Box::around({x, y}, {8, 2}), ui.colours.sheet);
        }
    }
}

}  // namespace

Box CloseUpPainter::frame_of(const CloseUpView& view, const Box& bounds) {
    return bounds.fitted(Vec::of({std::max(view.size.x, 1), std::max(view.size.y, 1)}));
}

std::vector<Hotspot> CloseUpPainter::draw(const CloseUpView& view, const Box& bounds,
                                          const agents::SceneAnimator* animator) {
    const Box frame = frame_of(view, bounds);
    const double zoom = frame.width / std::max(view.size.x, 1);
    props_.begin_frame();
    is_plain_ = view.image.empty();
    if (is_plain_) {
        draw_plain_panel(ui_, frame);
    } else {
        ui_.pictures.draw({view.image}, frame);
    }
    ui_.canvas.clip(frame);
    props_.draw_labels(view.labels, frame.corner(), zoom);
    std::vector<Hotspot> hotspots;
    for (const ThingView& part : view.things) {
        if (auto hotspot = draw_part(part, frame, zoom, animator)) {
            hotspots.push_back(std::move(*hotspot));
        }
    }
    ui_.canvas.clip(whole_window);
    std::ranges::stable_sort(hotspots, std::greater{}, [](const Hotspot& hotspot) {
        return hotspot.box.width * hotspot.box.height;
    });
    return hotspots;
}

std::optional<Hotspot> CloseUpPainter::draw_part(const ThingView& part, const Box& frame,
                                                 double zoom,
                                                 const agents::SceneAnimator* animator) {
    const Vec foot = frame.corner() + (Vec::of(part.at) * zoom);
    Hotspot hotspot{.id = part.id, .name = part.name};
    for (const Point corner : part.area) {
        hotspot.area.push_back((frame.corner() + (Vec::of(corner) * zoom)).rounded());
    }
    if (part.image.empty() && !part.area.empty()) {
        hotspot.box = box_around(hotspot.area);
        // A plain panel has nothing painted on it that the area could stand for.
        if (is_plain_) {
            ui_.panel(hotspot.box, ui_.colours.sheet, ui_.colours.rim);
        }
        props_.draw_labels(part.labels, foot, zoom);
    } else {
        const ImageFrame picture = props_.framed({image_of(part)}, part.motion);
        const double scale =
            zoom * (picture.image.starts_with(stock::mark) ? stock_scale_in_a_close_up : 1);
        const auto size = ui_.pictures.size_of(picture);
        const auto box = size ? props_.draw_thing(picture, Box::standing_on(foot, *size * scale),
                                                  part, zoom, animator)
                              : std::nullopt;
        if (!box) {
            return std::nullopt;
        }
        hotspot.box = part.area.empty() ? easy_to_hit(*box) : box_around(hotspot.area);
        draw_count(ui_, part, {box->right() + 8, box->bottom() + 4});
    }
    if (is_plain_ && part.labels.empty()) {
        const TextStyle type{.size = 18, .width = 170, .centred = true};
        const double width = ui_.typesetter.set(part.name, type).size.x;
        ui_.write(part.name, type, {hotspot.box.middle().x - (width / 2), hotspot.box.bottom() + 4},
                  ui_.colours.text);
    }
    return hotspot;
}

}  // namespace stanze::graphical
