#include "frontends/editor/window/scene/scene_view.hpp"

#include <algorithm>
#include <numbers>

#include "agents/client/scene_animator.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"
#include "schema/limits.hpp"
#include "world/view/stock_art.hpp"

namespace stanze::editor {

// Returns whether the preview has to be made again.
bool SceneView::turn_to(JsonPath scene, const std::string& floor) {
    if (!std::exchange(are_states_new_, false) && shown_.is_same(state_.root()) &&
        scene == scene_ && floor == floor_) {
        return false;
    }
    scroll_ = scene == scene_ ? scroll_ : 0;
    shown_ = state_.root();
    scene_ = std::move(scene);
    floor_ = floor;
    is_stale_ = true;
    return true;
}

void SceneView::draw(const std::string& room, const std::string& floor, Vec most,
                     std::optional<Point> figure_at) {
    if (turn_to(scene_path(room), floor)) {
        preview_ = ScenePreview::of(shown_, room, floor, states_);
        costumes_.set_costumes(preview_.costumes);
    }
    show(most, figure_at.value_or(preview_.start));
}

void SceneView::draw_close_up(const std::string& thing, Vec most) {
    if (turn_to({"things", thing, "close_up"}, "")) {
        preview_ = ScenePreview::of_close_up(shown_, thing, states_);
    }
    show(most, {});
}

void SceneView::show(Vec most, Point figure_at) {
    const bool is_resized = viewport_.place("stage", graphical::scene_area, most);
    const bool has_pictures = state_.ui_context.pictures.take_finished();
    if (std::exchange(is_stale_, false) || is_resized || has_pictures || figure_at != figure_at_) {
        viewport_.paint([&] { paint(figure_at_ = figure_at); });
    }
    hotspots_ = painted_;
    for (graphical::Hotspot& hotspot : hotspots_) {
        hotspot.box = on_screen(hotspot.box);
        ui::test_id("spot " + (hotspot.direction.empty() ? hotspot.id.value : hotspot.direction),
                    hotspot.box);
    }
    for (std::size_t position = 0; position < labels_.size(); ++position) {
        ui::test_id("label " + std::to_string(position), on_screen(labels_[position]));
    }
}

void SceneView::show_in_state(const std::string& thing, const std::string& state) {
    states_[thing] = state;
    are_states_new_ = true;
}

std::string SceneView::state_shown(const std::string& thing) const {
    const auto found = states_.find(thing);
    return found == states_.end() ? "" : found->second;
}

bool SceneView::play_if_moving(const JsonPath& selection) {
    const bool moves = !selection.empty() &&
                       (shown_.at(selection / "animation") ||
                        std::ranges::any_of(preview_.scene.things, [&](const ThingView& thing) {
                            return thing.id.value == selection.back() && thing.motion != Motion{};
                        }));
    if (moves) {
        const double seconds = ImGui::GetIO().DeltaTime;
        is_stale_ |= preview_.close_up ? close_up_painter_.advance(seconds)
                                       : painter_.advance(agents::SceneAnimator(), seconds);
    }
    return moves;
}

Box SceneView::on_screen(const Box& in_window) const {
    const Vec corner = viewport_.to_screen(in_window.corner());
    return Box::at(corner, viewport_.to_screen(in_window.corner() + in_window.size()) - corner);
}

std::vector<Box> SceneView::label_boxes() const {
    std::vector<Box> boxes;
    std::ranges::transform(labels_, std::back_inserter(boxes),
                           [&](const Box& box) { return on_screen(box); });
    return boxes;
}

void SceneView::paint(Point figure_at) {
    graphical::UiContext& context = state_.ui_context;
    context.set_theme(theme_of(shown_));
    context.canvas.begin();
    context.pictures.begin_frame();
    camera_.set_up(preview_.backdrop(), context.canvas.density());
    camera_.jump_to(scroll_ + (preview_.backdrop().screen.x / 2.0));
    // The labels are drawn once to measure them, and the scene then covers that.
    labels_.clear();
    for (const Label& label : preview_.backdrop().labels) {
        labels_.push_back(context.lettering.draw(label, camera_.to_window({}), camera_.zoom()));
    }
    context.canvas.fill(graphical::whole_window, ui::background);
    if (preview_.close_up) {
        painted_ = close_up_painter_.draw(*preview_.close_up, graphical::scene_area);
    } else {
        paint_room(figure_at);
    }
}

void SceneView::paint_room(Point figure_at) {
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
