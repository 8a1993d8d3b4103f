#include <algorithm>
#include <numbers>

#include "frontends/editor/model/text/splices.hpp"
#include "frontends/editor/window/dialogs.hpp"
#include "frontends/editor/window/sections/rooms/tools.hpp"
#include "frontends/editor/window/toolkit/board.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

Point operator+(Point one, Point other) {
    return {one.x + other.x, one.y + other.y};
}

bool is_layer(const Path& path) {
    return path.size() == 5 && (path[3] == "background" || path[3] == "foreground");
}

class Arranging final : public Tool {
public:
    using Tool::Tool;

    void draw_options() override {
        if (!is_layer(bench.selection)) {
            ui::label("Drag pictures, things and people. Arrow keys nudge.", ui::quiet);
            return;
        }
        const Path layer = bench.selection;
        const std::size_t position = position_in(layer.back());
        if (ui::button("Flip")) {
            desk.set(layer / "flip",
                     desk.root().at(layer / "flip").is_true() ? Json() : Json::truth(true));
        }
        offer_order("Further back", layer, position - 1);
        offer_order("Further forward", layer, position + 1);
        const bool is_behind = layer[3] == "background";
        ui::flow(ui::em(9));
        if (ui::button(is_behind ? "To foreground" : "To background")) {
            const Path other = stage.scene() / (is_behind ? "foreground" : "background");
            bench.selection = other / desk.root().at(other).size();
            desk.edit(
                "Move a picture",
                taken_out(appended(desk.root(), other, copy_of(desk.root().at(layer))), layer));
        }
        ui::flow(ui::em(4));
        if (ui::button("Copy", "copy layer") ||
            (ui::is_control_down() && ui::is_pressed(SDL_SCANCODE_D))) {
            const auto [root, copy] = with_copy(desk.names(), layer);
            const int step = stage.preview().backdrop().screen.x / 40;
            desk.edit("Copy a picture",
                      put(root, copy / "at",
                          json_of(point_of(root.at(copy / "at")) + Point{step, step})));
            bench.selection = copy;
        }
        ui::flow(ui::em(5));
        if (ui::button("Remove", "remove layer") || ui::is_pressed(SDL_SCANCODE_DELETE)) {
            ask_to_delete(desk, std::exchange(bench.selection, {}));
        }
    }

    void work() override {
        if (is_layer(bench.selection)) {
            offer_layer_grips(bench.selection);
        } else if (!bench.selection.empty()) {
            offer_spot_grips(bench.selection);
        }
        if (!bench.grips.follow_pointer() && ImGui::IsItemClicked()) {
            bench.selection = pointed();
            if (!bench.selection.empty()) {
                bench.grips.begin(move_of(bench.selection));
            }
            is_in_hand_ = true;
        } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) ||
                   ui::is_pressed(SDL_SCANCODE_TAB) || ui::is_pressed(SDL_SCANCODE_ESCAPE)) {
            is_in_hand_ = ImGui::IsItemClicked();
        }
        if (is_in_hand_ && !bench.selection.empty()) {
            nudge();
        }
    }

private:
    void offer_order(const char* words, const Path& layer, std::size_t position) {
        ui::flow(ui::width_of(words) + ui::em(1));
        if (ui::button(words, "", position < desk.root().at(parent_of(layer)).size())) {
            desk.edit("Change the order", moved(desk.root(), layer, position));
            bench.selection = parent_of(layer) / position;
        }
    }

    void nudge() {
        ui::keep_keyboard();
        const int step = ImGui::GetIO().KeyShift ? 10 : 1;
        const auto along = [&](SDL_Scancode less, SDL_Scancode more) {
            return (ui::is_pressed(more, true) ? step : 0) -
                   (ui::is_pressed(less, true) ? step : 0);
        };
        if (const Point by{along(SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT),
                           along(SDL_SCANCODE_UP, SDL_SCANCODE_DOWN)};
            by != Point{}) {
            const Drag drag = move_of(bench.selection);
            desk.edit(drag.what, drag.result(by));
        }
    }

    // The smallest of all that lies under the pointer.
    Path pointed() {
        Path found;
        double least = HUGE_VAL;
        const auto consider = [&](Path path, double area) {
            if (area <= least) {
                least = area;
                found = std::move(path);
            }
        };
        for (const char* list : {"background", "foreground"}) {
            const Json layers = desk.root().at(stage.scene() / list);
            for (std::size_t position = 0; position < layers.size(); ++position) {
                const std::vector<Vec> corners = stage.corners_of(layers[position]);
                Polygon outline;
                std::ranges::transform(corners, std::back_inserter(outline), &Vec::rounded);
                if (!outline.empty() &&
                    side_of(outline, ui::pointer().rounded()) != Side::outside) {
                    consider(
                        stage.scene() / list / position,
                        (corners[1] - corners[0]).length() * (corners[2] - corners[1]).length());
                }
            }
        }
        for (const graphical::Hotspot& hotspot : stage.hotspots()) {
            if (hotspot.box.contains(ui::pointer())) {
                consider(path_of(hotspot), hotspot.box.width * hotspot.box.height);
            }
        }
        return found;
    }

    Path path_of(const graphical::Hotspot& hotspot) const {
        if (hotspot.id == Stage::mannequin()) {
            return stage.scene() / "start";
        }
        return hotspot.direction.empty()
                   ? stage.scene() / "spots" / hotspot.id.value
                   : portal_path(desk.root(), stage.room(), hotspot.direction);
    }

    // What has no place in the file yet starts from where it is shown.
    Json pinned(const Path& path) const {
        Json root = desk.root();
        const Preview& preview = stage.preview();
        if (path[3] == "portals") {
            return with_portal_pinned(root, path, preview);
        }
        const EntityId id{path.back()};
        const auto thing = std::ranges::find(preview.scene.things, id, &ThingView::id);
        const PersonView* person = preview.scene.find_person(id);
        if (root.at(path / "at") || root.at(path / "area") ||
            (person == nullptr && thing == preview.scene.things.end())) {
            return root;
        }
        return put(root, path / "at", json_of(person != nullptr ? person->at : thing->at));
    }

    Drag move_of(const Path& path) const {
        const Json root = desk.root();
        if (is_layer(path) || path.back() == "start") {
            const Path place = is_layer(path) ? path / "at" : path;
            const Point at = is_layer(path) ? point_of(root.at(place)) : stage.preview().start;
            return {is_layer(path) ? "Move a picture" : "Move the start",
                    [=](Point by) { return put(root, place, json_of(at + by)); }};
        }
        return {"Move " + path.back(),
                [path, root = pinned(path)](Point by) { return shifted(root, path, by); }};
    }

    void offer_spot_grips(const Path& path) {
        for (const graphical::Hotspot& hotspot : stage.hotspots()) {
            if (path_of(hotspot) == path && !desk.root().at(path / "area")) {
                ui::draw_frame(hotspot.box, ui::accent);
            }
        }
        bench.grips.offer_polygon(path / "area", ui::accent);
        if (desk.root().at(path / "stand")) {
            bench.grips.offer_point("where players stand", path / "stand", {}, ui::good);
        }
    }

    void offer_layer_grips(const Path& path) {
        const Json root = desk.root();
        const Json layer = root.at(path);
        const std::vector<Vec> corners = stage.corners_of(layer);
        if (corners.empty()) {
            return;
        }
        ui::draw_outline(corners, ui::accent);
        const Vec middle = (corners[0] + corners[2]) * 0.5;
        const double zoom = stage.scale();
        const Vec size =
            Vec{(corners[1] - corners[0]).length(), (corners[2] - corners[1]).length()} *
            (1 / zoom);
        const auto within_reach = [&](Vec place) {
            return Box::at(place, {}).kept_within(stage.box().grown(-ui::em(0.5))).corner();
        };
        const Vec corner = within_reach(corners[2]);
        bench.grips.offer(
            "scale", corner, ui::accent,
            {"Scale a picture", [=](Point by) {
                 const double old = layer["scale"].number(1);
                 const double wished = old * (corner - middle + (Vec::of(by) * zoom)).length() /
                                       std::max((corner - middle).length(), 1.0);
                 const double scale = std::clamp(std::round(wished * 100) / 100, 0.01, 20.0);
                 const Vec at = Vec::of(point_of(layer["at"])) + (size * ((1 - (scale / old)) / 2));
                 return put(put(root, path / "scale", Json::of(scale)), path / "at",
                            json_of(at.rounded()));
             }});
        const Vec knob = within_reach((corners[0] + corners[1]) * 0.5);
        bench.grips.offer("rotate", knob, ui::cool,
                          {"Rotate a picture", [=](Point by) {
                               const auto degrees = [&](Vec place) {
                                   return std::atan2(place.y - middle.y, place.x - middle.x) * 180 /
                                          std::numbers::pi;
                               };
                               const double turned = layer["rotate"].number() +
                                                     degrees(knob + (Vec::of(by) * zoom)) -
                                                     degrees(knob);
                               return put(root, path / "rotate",
                                          Json::of(std::round(std::remainder(turned, 360))));
                           }});
    }

    bool is_in_hand_ = false;  // The arrow keys are for the selection, and not for the widgets.
};

class Placing final : public Tool {
public:
    Placing(Bench& bench, Path path) : Tool(bench), path_(std::move(path)) {}

    void draw_options() override {
        ui::label("Click where " + name() + " stands, here or in another room.", ui::accent);
    }

    void work() override {
        if (ImGui::IsItemHovered()) {
            ui::draw_tag(ui::pointer() - Vec{0, ui::em(1.2)}, name(), ui::accent);
        }
        if (ImGui::IsItemClicked() && desk.root().at(path_)) {
            desk.edit("Place " + name(), placed(desk.root(), path_, stage.room(), stage.pointer()));
            bench.selection = stage.scene() / "spots" / path_.back();
        }
        bench.is_tool_done = ImGui::IsItemClicked() || ui::is_pressed(SDL_SCANCODE_ESCAPE);
    }

private:
    std::string name() const { return desk.names().label_of({"entity", "", path_.back()}); }

    Path path_;
};

}  // namespace

std::unique_ptr<Tool> arranging_tool(Bench& bench) {
    return std::make_unique<Arranging>(bench);
}

std::unique_ptr<Tool> placing_tool(Bench& bench, Path thing_or_character) {
    return std::make_unique<Placing>(bench, std::move(thing_or_character));
}

Path owner_of_spot(const Json& root, const Path& selection) {
    for (const char* kind : {"things", "characters"}) {
        if (selection.size() == 5 && selection[3] == "spots" && root[kind][selection.back()]) {
            return {kind, selection.back()};
        }
    }
    return {};
}

}  // namespace stanze::editor
