#include "frontends/graphical/scene/prop_painter.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "frontends/graphical/stock/stock.hpp"

namespace stanze::graphical {
namespace {

constexpr double smooth_frames_a_second = 30;

Vec foot_of(const Box& box) {
    return {box.middle().x, box.bottom()};
}

}  // namespace

Stance stance_of(const Motion& motion, double seconds) {
    const double round = motion.period > 0 ? std::fmod(seconds * 1000 / motion.period, 1.0) : 0;
    const double angle = 2 * std::numbers::pi * round;
    const double rise = (1 - std::cos(angle)) / 2;
    if (motion.kind == "spin") {
        return {.degrees = 360 * round};
    }
    if (motion.kind == "sway") {
        return {.degrees = 6 * std::sin(angle), .turns_about_foot = true};
    }
    if (motion.kind == "bob") {
        return {.shift = {0, -0.06 * rise}};
    }
    if (motion.kind == "pulse") {
        // It goes in steps, since a picture is kept at each size at which it is drawn.
        return {.scale = 1 + (0.06 * std::round(rise * 8) / 8)};
    }
    return motion.kind == "shake" ? Stance{.shift = {0.02 * std::sin(8 * angle), 0}} : Stance{};
}

bool PropPainter::advance(double seconds) {
    const double before = std::floor(time_ * frames_a_second_);
    time_ += seconds;
    return std::floor(time_ * frames_a_second_) != before;
}

void PropPainter::redraw_at(double frames_a_second) {
    frames_a_second_ = std::max(frames_a_second_, frames_a_second);
}

ImageFrame PropPainter::framed(ImageFrame picture, const Motion& motion) const {
    if (motion.frames > 1 && !picture.image.starts_with(stock::mark)) {
        picture.frames_in_a_row = motion.frames;
        picture.index = static_cast<int>(std::fmod(time_ * std::max(motion.fps, 0), motion.frames));
    }
    return picture;
}

void PropPainter::keep_moving(const Motion& motion, const Box& box) {
    if (box.grown(box.size().length() / 4).overlaps(scene_area)) {
        redraw_at(motion.frames > 1 ? motion.fps : 0);
        redraw_at(motion.kind.empty() ? 0 : smooth_frames_a_second);
    }
}

// Returns the box that it is drawn in, before that is turned about its middle.
Box PropPainter::draw_moved(const ImageFrame& picture, const Box& box, const Stance& stance,
                            double degrees) {
    const Vec foot = foot_of(box) + Vec{stance.shift.x * box.width, stance.shift.y * box.height};
    const Vec size = box.size() * stance.scale;
    const Box moved = stance.scale == 1 && stance.shift == Vec{} && !stance.turns_about_foot
                          ? box
                          : Box::around(foot + turned({0, -size.y / 2},
                                                      stance.turns_about_foot ? stance.degrees : 0),
                                        size);
    ui_.pictures.draw(picture, moved, degrees + stance.degrees);
    return moved;
}

std::optional<Box> PropPainter::draw_layer(const ImageFrame& picture, const Box& box,
                                           const Layer& layer) {
    keep_moving(layer.motion, box);
    draw_moved(picture, box, stance_of(layer.motion, time_), layer.rotate);
    return ui_.pictures.covered_by(picture, box);
}

std::optional<Box> PropPainter::draw_thing(const ImageFrame& picture, const Box& box,
                                           const ThingView& thing, double scale,
                                           const agents::SceneAnimator* animator) {
    const agents::Stir* stir = animator != nullptr ? animator->stir_of(thing.id) : nullptr;
    const Stance stance =
        stir != nullptr ? stance_of(stir->motion, stir->seconds) : stance_of(thing.motion, time_);
    keep_moving(thing.motion, box);
    const Box moved = draw_moved(picture, box, stance, 0);
    for (const Label& label : thing.labels) {
        ui_.lettering.draw(label, moved.middle() + turned({0, moved.height / 2}, stance.degrees),
                           scale * stance.scale, stance.degrees);
    }
    // The first frame's box is used, so that what can be clicked stays still.
    ImageFrame first = picture;
    first.index = 0;
    return ui_.pictures.covered_by(first, box);
}

void PropPainter::draw_labels(const std::vector<Label>& labels, Vec origin, double scale) {
    for (const Label& label : labels) {
        ui_.lettering.draw(label, origin, scale);
    }
}

void draw_count(UiContext& ui, const ThingView& thing, Vec corner) {
    if (thing.count > 1) {
        const std::string number = std::to_string(thing.count);
        const TextStyle type{.size = 15, .bold = true, .lining = true};
        const Vec size{std::max(ui.typesetter.set(number, type).size.x + 10, 22.0), 22};
        const Box box = Box::at(corner - size, size);
        ui.panel(box, ui.colours.well, ui.colours.accent);
        ui.write_around(number, type, box.middle(), ui.colours.text);
    }
}

}  // namespace stanze::graphical
