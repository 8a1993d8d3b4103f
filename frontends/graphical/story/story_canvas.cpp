#include "frontends/graphical/story/story_canvas.hpp"

#include <algorithm>

namespace stanze::graphical {
namespace {

constexpr double largest_side = 100'000;  // In pixels, it must still be an int.

// A box is snapped by its corners, so that no seam shows between two that meet.
Box on_whole_pixels(const WindowCanvas& canvas, Vec from, Vec to) {
    const auto snapped = [&](Vec point) {
        return canvas.from_pixels(Vec::of(canvas.to_pixels(point).rounded()));
    };
    return Box::at(snapped(from), snapped(to) - snapped(from));
}

}  // namespace

const Canvas* canvas_of(const StoryView& story) {
    const auto& drawn = story.canvas;
    return drawn && drawn->size.x > 0 && drawn->size.y > 0 && !drawn->strokes.empty() ? &*drawn
                                                                                      : nullptr;
}

void draw_story_canvas(UiContext& ui, const Canvas& drawn, const Box& box) {
    const Box frame = box.fitted(Vec::of(drawn.size));
    const double zoom = frame.width / drawn.size.x;
    ui.canvas.clip(frame);
    for (const Stroke& stroke : drawn.strokes) {
        const Box whole =
            Box::at(frame.corner() + (Vec::of(stroke.at) * zoom), Vec::of(stroke.size) * zoom);
        if (whole.width <= 0 || whole.height <= 0 || !whole.overlaps(frame)) {
            continue;
        }
        if (stroke.image.empty()) {
            ui.canvas.fill(
                on_whole_pixels(ui.canvas, {std::max(whole.x, frame.x), std::max(whole.y, frame.y)},
                                {std::min(whole.right(), frame.right()),
                                 std::min(whole.bottom(), frame.bottom())}),
                Colour::parse(stroke.colour));
        } else if (std::max(whole.width, whole.height) < largest_side) {
            ui.pictures.draw({stroke.image}, on_whole_pixels(ui.canvas, whole.corner(),
                                                             whole.corner() + whole.size()));
        }
    }
    ui.canvas.clip(whole_window);
}

}  // namespace stanze::graphical
