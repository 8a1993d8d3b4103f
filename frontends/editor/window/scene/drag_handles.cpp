#include "frontends/editor/window/scene/drag_handles.hpp"

#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

bool is_pointed_at(Vec on_screen) {
    return (ui::pointer() - on_screen).length() < ui::em(0.6);
}

}  // namespace

void DragHandles::offer(const std::string& name, Vec on_screen, Colour colour, const Drag& drag) {
    const bool is_pointed = ImGui::IsItemHovered() && is_pointed_at(on_screen);
    ui::draw_disc(on_screen, ui::em(is_pointed ? 0.42 : 0.28), colour);
    ui::test_id("grip " + name, Box::around(on_screen, {2, 2}));
    if (is_pointed) {
        pointed_ = drag;
        ui::tooltip(drag.what);
    }
}

void DragHandles::offer_point(const std::string& name, const JsonPath& path, Colour colour) {
    const Json root = state_.root();
    const Point at = point_of(root.at(path));
    offer(name, view_.to_screen(Vec::of(at)), colour,
          {"Move " + name, [=](Point by) { return put(root, path, json_of(at + by)); }});
}

void DragHandles::offer_polygon(const JsonPath& path, Colour colour) {
    const Polygon polygon = polygon_of(state_.root().at(path));
    ui::draw_outline(view_.to_screen(polygon), colour);
    for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
        offer_point("a corner", path / corner, colour);
    }
}

void DragHandles::begin(Drag drag) {
    drag_ = std::move(drag);
    start_ = view_.pointer();
}

bool DragHandles::follow_pointer() {
    auto pointed = std::exchange(pointed_, std::nullopt);
    if (pointed && ImGui::IsItemClicked()) {
        begin(*pointed);
    }
    if (!drag_) {
        return pointed.has_value();
    }
    const Point now = view_.pointer();
    if (ImGui::GetIO().MouseDragMaxDistanceSqr[0] > ui::em(0.5)) {
        if (const Json root = drag_->result(now - start_); root != state_.root()) {
            state_.edit(drag_->what, root);
        }
    }
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        drag_.reset();
    }
    return true;
}

std::optional<Polygon> PolygonSketch::finish() {
    Polygon polygon = std::exchange(corners_, {});
    return polygon.size() >= 3 ? std::optional(polygon) : std::nullopt;
}

std::optional<Polygon> PolygonSketch::follow_pointer(const SceneView& view, Colour colour) {
    const Point now = view.pointer();
    if (ui::is_pressed(SDL_SCANCODE_ESCAPE)) {
        corners_.clear();
    }
    if (!corners_.empty() &&
        (ImGui::IsItemClicked(ImGuiMouseButton_Right) || ui::is_pressed(SDL_SCANCODE_BACKSPACE))) {
        corners_.pop_back();
    }
    if (ImGui::IsItemClicked()) {
        if (corners_.size() >= 3 && (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) ||
                                     is_pointed_at(view.to_screen(corners_).front()))) {
            return finish();
        }
        corners_.push_back(now);
    }
    Polygon shown = corners_;
    const bool is_box =
        corners_.size() == 1 && ImGui::GetIO().MouseDragMaxDistanceSqr[0] > ui::em(1) * ui::em(1);
    if (is_box) {
        const auto [least, most] = bounds_of({corners_.front(), now});
        shown = rectangle(least, most - least);
    } else if (!shown.empty() && ImGui::IsItemHovered()) {
        shown.push_back(now);
    }
    ui::draw_outline(view.to_screen(shown), colour, is_box);
    if (!corners_.empty()) {
        ui::draw_disc(view.to_screen(corners_).front(), ui::em(0.35), colour);
    }
    if (is_box && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        corners_ = shown;
        return finish();
    }
    if (ui::is_pressed(SDL_SCANCODE_RETURN)) {
        return finish();
    }
    return std::nullopt;
}

}  // namespace stanze::editor
