#include "frontends/editor/window/scene/overlays.hpp"

#include <algorithm>
#include <numbers>

#include "frontends/editor/window/toolkit/widgets.hpp"
#include "world/model/directions.hpp"

namespace stanze::editor {
namespace {

double degrees_of(Vec arm) {
    return std::atan2(arm.y, arm.x) * 180 / std::numbers::pi;
}

Vec turned(Vec arm, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return {(arm.x * std::cos(angle)) - (arm.y * std::sin(angle)),
            (arm.x * std::sin(angle)) + (arm.y * std::cos(angle))};
}

bool lies_before(const Json& crossing, const graphical::Hotspot& hotspot) {
    const Json listed = crossing[hotspot.direction.empty() ? "things" : "exits"];
    return std::ranges::any_of(listed.items(), [&](const auto& item) {
        return hotspot.direction.empty()
                   ? item->value.text() == hotspot.id.value
                   : world::canonical_direction(item->value.text()) == hotspot.direction;
    });
}

}  // namespace

void outline_exits(const SceneView& view, Colour colour) {
    for (const Portal& exit : view.preview().backdrop().portals) {
        ui::draw_outline(view.to_screen(exit.area), colour);
        const Vec size{ui::width_of(exit.direction) + ui::em(0.7), ui::em(1.3)};
        const Vec foot = view.to_screen(Vec::of(bounds_of(exit.area).foot()));
        const Box tag = Box::standing_on(foot - Vec{0, ui::em(0.3)}, size);
        if (tag.overlaps(view.box())) {
            ui::draw_tag(tag.kept_within(view.box()).middle(), exit.direction, colour);
            ui::test_id("outline " + exit.direction, tag.kept_within(view.box()));
        }
    }
}

void draw_crossing(const SceneView& view, const Json& root, const std::string& region) {
    const Json crossing = root["things"][region]["crossing"];
    const auto own = std::ranges::find(view.hotspots(), EntityId{region}, &graphical::Hotspot::id);
    if (!crossing || own == view.hotspots().end()) {
        return;
    }
    for (const graphical::Hotspot& behind : view.hotspots()) {
        if (lies_before(crossing, behind)) {
            ui::draw_line(own->box.middle(), behind.box.middle(), ui::bad);
            ui::draw_arrowhead(behind.box.middle(), own->box.middle(), ui::bad, ui::em(0.8));
            ui::test_id("crossing to " + behind.direction + behind.id.value, behind.box);
        }
    }
}

void offer_label_handles(ToolContext& context, const JsonPath& label) {
    const std::vector<Box> boxes = context.view.label_boxes();
    const std::size_t position = position_in(label.back());
    if (position >= boxes.size()) {
        return;
    }
    const Json root = context.state.root();
    const Label& shown = context.view.preview().backdrop().labels[position];
    const Box box = boxes[position].grown(ui::em(0.2));
    const Vec half = box.size() * 0.5;
    const double zoom = context.view.scale();
    std::vector<Vec> corners;
    for (const Vec arm : {half * -1, Vec{half.x, -half.y}, half, Vec{-half.x, half.y}}) {
        corners.push_back(box.middle() + turned(arm, shown.rotate));
    }
    ui::draw_outline(corners, ui::accent);
    const Shape& sizes = *shape_at(root, label / "size");
    const auto resized = [=, arm = corners[2] - box.middle(), size = shown.size, &sizes](Point by) {
        const double wished = size * (arm + (Vec::of(by) * zoom)).length() / arm.length();
        return put(root, label / "size",
                   Json::of(std::clamp(std::round(wished), sizes.least, sizes.most)));
    };
    context.handles.offer("scale", corners[2], ui::accent, {"Size a label", resized});
    const Vec knob = turned({0, -half.y - ui::em(0.6)}, shown.rotate);
    const auto rotated = [=, old = shown.rotate](Point by) {
        const double degrees = old + degrees_of(knob + (Vec::of(by) * zoom)) - degrees_of(knob);
        return put(root, label / "rotate", Json::of(std::round(std::remainder(degrees, 360))));
    };
    context.handles.offer("rotate", box.middle() + knob, ui::cool, {"Rotate a label", rotated});
}

void offer_handle_of_own_label(ToolContext& context, const std::string& thing) {
    const ScenePreview& preview = context.view.preview();
    const auto shown = std::ranges::find(preview.scene.things, EntityId{thing}, &ThingView::id);
    const Json root = context.state.root();
    const JsonPath path = path_of_label(root, thing, context.view.state_shown(thing));
    if (shown == preview.scene.things.end() || shown->labels.empty() || !root.at(path)) {
        return;
    }
    const Point at = shown->labels.front().at;
    const double scale = preview.backdrop().depth.scale_at(shown->at.y);
    const auto moved = [=](Point by) {
        return put(root, path / "at", json_of(at + (Vec::of(by) * (1 / scale)).rounded()));
    };
    context.handles.offer("label",
                          context.view.to_screen(Vec::of(shown->at) + (Vec::of(at) * scale)),
                          ui::cool, {"Move its label", moved});
}

}  // namespace stanze::editor
