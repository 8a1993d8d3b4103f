#include "frontends/editor/window/scene/scene_view.hpp"

#include <numbers>

#include "agents/client/scene_animator.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"
#include "schema/limits.hpp"
#include "world/view/stock_art.hpp"

namespace stanze::editor {

void SceneView::draw(const std::string& room, const std::string& floor, Vec most,
                     std::optional<Point> figure_at) {
    if (!shown_.is_same(state_.root()) || room != room_ || floor != floor_) {
        if (room != room_) {
            scroll_ = 0;
        }
        shown_ = state_.root();
        room_ = room;
        floor_ = floor;
        preview_ = ScenePreview::of(shown_, room, floor);
        costumes_.set_costumes(preview_.costumes);
        is_stale_ = true;
    }
    const Point figure = figure_at.value_or(preview_.start);
    const bool is_resized = viewport_.place("stage", graphical::scene_area, most);
    const bool has_pictures = state_.ui_context.pictures.take_finished();
    if (std::exchange(is_stale_, false) || is_resized || has_pictures || figure != figure_at_) {
        viewport_.paint([&] { paint(figure_at_ = figure); });
    }
    hotspots_ = painted_;
    for (graphical::Hotspot& hotspot : hotspots_) {
        const Vec corner = viewport_.to_screen(hotspot.box.corner());
        hotspot.box = Box::at(
            corner, viewport_.to_screen(hotspot.box.corner() + hotspot.box.size()) - corner);
        ui::test_id("spot " + (hotspot.direction.empty() ? hotspot.id.value : hotspot.direction),
                    hotspot.box);
    }
}

void SceneView::paint(Point figure_at) {
    constexpr double past_any_fade = 60;
    View shown{.scene = preview_.scene};
    shown.scene.people.push_back({.id = sample_player(),
                                  .name = "A player",
                                  .player = true,
                                  .at = figure_at,
                                  .costume = shown_["avatars"]["0"].text()});
    std::map<EntityId, RoomView> beyond;
    for (const ExitView& exit : shown.scene.room.exits) {
        beyond[exit.to] = {exit.to, shown_["rooms"][exit.to.value]["name"].text()};
    }
    world::add_stock_art(shown.scene, beyond);
    agents::SceneAnimator animator;
    animator.receive({}, shown);
    for (int act = 0; act < 2; ++act) {
        animator.advance(past_any_fade, true);
    }
    state_.ui_context.canvas.begin();
    state_.ui_context.pictures.begin_frame();
    painter_.camera().set_up(preview_.backdrop(), state_.ui_context.canvas.density());
    painter_.camera().jump_to(scroll_ + (preview_.backdrop().screen.x / 2.0));
    painted_ = painter_.draw(animator, beyond);
    camera_ = painter_.camera();
}

void SceneView::draw_scrollbar() {
    const auto hidden =
        static_cast<float>(preview_.backdrop().width - preview_.backdrop().screen.x);
    if (hidden > 0) {
        ImGui::SetNextItemWidth(ui::width_left());
        is_stale_ |= ImGui::SliderFloat("##scroll", &scroll_, 0, hidden, "Scroll the room");
        ui::test_id("scroll");
    }
}

Vec SceneView::to_screen(Vec place, double parallax) const {
    return viewport_.to_screen(camera_.to_window(place, parallax));
}

std::vector<Vec> SceneView::to_screen(const Polygon& polygon) const {
    std::vector<Vec> corners;
    for (const Point corner : polygon) {
        corners.push_back(to_screen(Vec::of(corner)));
    }
    return corners;
}

Point SceneView::pointer() const {
    constexpr double furthest = limits::coordinate;
    const Vec place = camera_.to_room(viewport_.from_screen(ui::pointer()));
    return Vec{std::clamp(place.x, -furthest, furthest), std::clamp(place.y, -furthest, furthest)}
        .rounded();
}

std::vector<JsonPath> SceneView::layers() const {
    std::vector<JsonPath> paths;
    for (const char* list : {"background", "foreground"}) {
        for (std::size_t position = 0; position < shown_.at(scene() / list).size(); ++position) {
            paths.push_back(scene() / list / position);
        }
    }
    return paths;
}

std::vector<Vec> SceneView::corners_of(const Json& layer) {
    const auto size = state_.ui_context.pictures.size_of({layer["image"].text()});
    if (!size) {
        return {};
    }
    const Vec half = *size * (layer["scale"].number(1) * scale() / 2);
    const Vec middle =
        to_screen(Vec::of(point_of(layer["at"])), layer["parallax"].number(1)) + half;
    const double angle = layer["rotate"].number() * std::numbers::pi / 180;
    std::vector<Vec> corners;
    for (const auto [x, y] : {half * -1, Vec{half.x, -half.y}, half, Vec{-half.x, half.y}}) {
        corners.push_back(middle + Vec{(x * std::cos(angle)) - (y * std::sin(angle)),
                                       (x * std::sin(angle)) + (y * std::cos(angle))});
    }
    return corners;
}

}  // namespace stanze::editor
