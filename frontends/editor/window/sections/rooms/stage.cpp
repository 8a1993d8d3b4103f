#include "frontends/editor/window/sections/rooms/stage.hpp"

#include <numbers>

#include "frontends/editor/model/places/atlas.hpp"
#include "frontends/editor/window/toolkit/board.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"
#include "schema/limits.hpp"

namespace stanze::editor {

void Stage::draw(const std::string& room, const std::string& floor, Vec most,
                 std::optional<Point> figure_at) {
    if (!shown_.is_same(desk_.root()) || room != room_ || floor != floor_) {
        scroll_ = room == room_ ? scroll_ : 0;
        shown_ = desk_.root();
        room_ = room;
        floor_ = floor;
        preview_ = Preview::of(shown_, room, floor);
        wardrobe_.stock_with(preview_.costumes);
        is_stale_ = true;
    }
    const Point figure = figure_at.value_or(preview_.start);
    const bool is_resized = viewport_.place("stage", graphical::stage, most);
    const bool has_pictures = desk_.studio.pictures.take_finished();
    if (std::exchange(is_stale_, false) || is_resized || has_pictures || figure != figure_at_) {
        viewport_.paint([&] { paint(figure_at_ = figure); });
    }
    hotspots_ = painted_;
    for (graphical::Hotspot& hotspot : hotspots_) {
        const Vec corner = viewport_.to_screen(hotspot.box.corner());
        hotspot.box = Box::at(
            corner, viewport_.to_screen(hotspot.box.corner() + hotspot.box.size()) - corner);
        ui::landmark("spot " + (hotspot.direction.empty() ? hotspot.id.value : hotspot.direction),
                     hotspot.box);
    }
}

void Stage::paint(Point figure_at) {
    constexpr double until_the_curtain_is_up = 60;
    View view{.scene = preview_.scene};
    view.scene.people.push_back({.id = mannequin(),
                                 .name = "A player",
                                 .player = true,
                                 .at = figure_at,
                                 .costume = shown_["avatars"]["0"].text()});
    graphical::Theatre theatre;
    theatre.receive({}, view);
    for (int act = 0; act < 2; ++act) {
        theatre.advance(until_the_curtain_is_up, true);
    }
    std::map<EntityId, RoomView> beyond;
    for (const ExitView& exit : view.scene.room.exits) {
        beyond[exit.to] = {exit.to, shown_["rooms"][exit.to.value]["name"].text()};
    }
    desk_.studio.canvas.begin();
    desk_.studio.pictures.begin_frame();
    painter_.camera().set_up(preview_.backdrop(), desk_.studio.canvas.density());
    painter_.camera().jump_to(scroll_ + (preview_.backdrop().screen.x / 2.0));
    painted_ = painter_.draw(theatre, beyond);
    camera_ = painter_.camera();
}

void Stage::draw_scrollbar() {
    const auto hidden =
        static_cast<float>(preview_.backdrop().width - preview_.backdrop().screen.x);
    if (hidden > 0) {
        ImGui::SetNextItemWidth(ui::room_left());
        is_stale_ =
            ImGui::SliderFloat("##scroll", &scroll_, 0, hidden, "Scroll the room") || is_stale_;
        ui::landmark("scroll");
    }
}

Vec Stage::to_screen(Vec place, double parallax) const {
    return viewport_.to_screen(camera_.to_window(place, parallax));
}

std::vector<Vec> Stage::to_screen(const Polygon& polygon) const {
    std::vector<Vec> corners;
    for (const Point corner : polygon) {
        corners.push_back(to_screen(Vec::of(corner)));
    }
    return corners;
}

Point Stage::pointer() const {
    constexpr double furthest = limits::coordinate;
    const Vec place = camera_.to_room(viewport_.from_screen(ui::pointer()));
    return Vec{std::clamp(place.x, -furthest, furthest), std::clamp(place.y, -furthest, furthest)}
        .rounded();
}

std::vector<Vec> Stage::corners_of(const Json& layer) {
    const auto size = desk_.studio.pictures.size_of({layer["image"].text()});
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
