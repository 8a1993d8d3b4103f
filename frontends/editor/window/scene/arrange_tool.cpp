#include <algorithm>
#include <numbers>

#include "frontends/editor/model/text/json_edits.hpp"
#include "frontends/editor/window/scene/overlays.hpp"
#include "frontends/editor/window/scene/tools.hpp"
#include "frontends/editor/window/state/dialogs.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

bool is_layer(const JsonPath& path) {
    return path.size() == 5 && (path[3] == "background" || path[3] == "foreground");
}

bool is_label(const JsonPath& path) {
    return path.size() == 5 && path[3] == "labels";
}

// This tool selects and drags pictures, labels, things, people and exit areas.
class ArrangeTool final : public Tool {
public:
    using Tool::Tool;

    void draw_options() override {
        if (!is_layer(context.selection)) {
            draw_label_options();
            return;
        }
        const JsonPath layer = context.selection;
        const std::size_t position = position_in(layer.back());
        if (ui::button("Flip")) {
            state.set(layer / "flip",
                      state.root().at(layer / "flip").is_true() ? Json() : Json::boolean(true));
        }
        offer_order("Further back", layer, position - 1);
        offer_order("Further forward", layer, position + 1);
        const bool is_behind = layer[3] == "background";
        ui::same_line_if_fits(ui::em(9));
        if (ui::button(is_behind ? "To foreground" : "To background")) {
            const JsonPath other = view.scene() / (is_behind ? "foreground" : "background");
            context.selection = other / state.root().at(other).size();
            state.edit(
                "Move a picture",
                taken_out(appended(state.root(), other, copy_of(state.root().at(layer))), layer));
        }
        ui::same_line_if_fits(ui::em(4));
        if (ui::button("Copy", "copy layer") ||
            (ui::is_control_down() && ui::is_pressed(SDL_SCANCODE_D))) {
            const auto [root, copy] = with_copy(state.names(), layer);
            const int step = view.preview().backdrop().screen.x / 40;
            state.edit("Copy a picture",
                       put(root, copy / "at",
                           json_of(point_of(root.at(copy / "at")) + Point{step, step})));
            context.selection = copy;
        }
        ui::same_line_if_fits(ui::em(5));
        if (ui::button("Remove", "remove layer") || ui::is_pressed(SDL_SCANCODE_DELETE)) {
            ask_to_delete(state, std::exchange(context.selection, {}));
        }
    }

    void update() override {
        outline_exits(view, ui::cool.faded(0.8));
        if (is_layer(context.selection)) {
            offer_layer_handles(context.selection);
        } else if (is_label(context.selection)) {
            offer_label_handles(context, context.selection);
        } else if (!context.selection.empty()) {
            offer_spot_handles(context.selection);
        }
        if (!context.handles.follow_pointer() && ImGui::IsItemClicked()) {
            context.selection = pointed();
            if (!context.selection.empty()) {
                context.handles.begin(move_of(context.selection));
            }
            has_arrow_keys_ = true;
        } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) ||
                   ui::is_pressed(SDL_SCANCODE_TAB) || ui::is_pressed(SDL_SCANCODE_ESCAPE)) {
            has_arrow_keys_ = ImGui::IsItemClicked();
        }
        if (has_arrow_keys_ && !context.selection.empty()) {
            nudge();
        }
    }

private:
    void draw_label_options() {
        if (ui::button("+ Label", "new label")) {
            const JsonPath labels = view.scene() / "labels";
            const auto count = static_cast<int>(state.root().at(labels).size());
            const Point screen = view.preview().backdrop().screen;
            const Point at{view.middle().x, (screen.y * (2 + (count % 6))) / 10};
            context.selection = labels / state.root().at(labels).size();
            state.edit(
                "New label",
                put(state.root(), context.selection,
                    Json::object({{"text", Json::of(unwritten_text)}, {"at", json_of(at)}})));
            state.reveal(context.selection / "text", true);
        }
        ui::tooltip("Text that is drawn in the picture, such as a sign.");
        ImGui::SameLine();
        if (!is_label(context.selection)) {
            ui::label("Drag anything to move it. Arrow keys nudge.", ui::muted);
        } else if (ui::button("Remove", "remove label") || ui::is_pressed(SDL_SCANCODE_DELETE)) {
            ask_to_delete(state, std::exchange(context.selection, {}));
        }
    }

    void offer_order(const char* words, const JsonPath& layer, std::size_t position) {
        ui::same_line_if_fits(ui::width_of(words) + ui::em(1));
        if (ui::button(words, "", position < state.root().at(parent_of(layer)).size())) {
            state.edit("Change the order", moved(state.root(), layer, position));
            context.selection = parent_of(layer) / position;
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
            const Drag drag = move_of(context.selection);
            state.edit(drag.what, drag.result(by));
        }
    }

    // Returns the smallest of all that lies under the pointer.
    JsonPath pointed() {
        JsonPath found;
        double least = HUGE_VAL;
        const auto consider = [&](JsonPath path, double area) {
            if (area <= least) {
                least = area;
                found = std::move(path);
            }
        };
        for (const JsonPath& layer : view.layers()) {
            const std::vector<Vec> corners = view.corners_of(state.root().at(layer));
            Polygon outline;
            std::ranges::transform(corners, std::back_inserter(outline), &Vec::rounded);
            if (!outline.empty() && side_of(outline, ui::pointer().rounded()) != Side::outside) {
                consider(layer,
                         (corners[1] - corners[0]).length() * (corners[2] - corners[1]).length());
            }
        }
        const std::vector<Box> labels = view.label_boxes();
        for (std::size_t position = 0; position < labels.size(); ++position) {
            if (labels[position].contains(ui::pointer())) {
                consider(view.scene() / "labels" / position,
                         labels[position].width * labels[position].height);
            }
        }
        for (const graphical::Hotspot& hotspot : view.hotspots()) {
            if (hotspot.box.contains(ui::pointer())) {
                consider(path_of(hotspot), hotspot.box.width * hotspot.box.height);
            }
        }
        return found;
    }

    JsonPath path_of(const graphical::Hotspot& hotspot) const {
        if (hotspot.id == SceneView::sample_player()) {
            return view.scene() / "start";
        }
        return hotspot.direction.empty()
                   ? view.scene() / "spots" / hotspot.id.value
                   : exit_area_path(state.root(), view.room(), hotspot.direction);
    }

    // Returns where the file puts a layer, a label or the start, or else where that is shown.
    Point place_of(const JsonPath& path) const {
        const std::vector<Label>& labels = view.preview().backdrop().labels;
        if (is_label(path) && position_in(path.back()) < labels.size()) {
            return labels[position_in(path.back())].at;
        }
        return is_layer(path) ? point_of(state.root().at(path / "at")) : view.preview().start;
    }

    Drag move_of(const JsonPath& path) const {
        const Json root = state.root();
        if (path[3] == "spots" || path[3] == "portals") {
            return {"Move " + path.back(), [root, path, preview = view.preview()](Point by) {
                        return moved_in_scene(root, path, preview, by);
                    }};
        }
        const bool is_start = path[3] == "start";
        const char* what = is_label(path) ? "Move a label" : "Move a picture";
        return {is_start ? "Move the start" : what,
                [root, place = is_start ? path : path / "at", at = place_of(path)](Point by) {
                    return put(root, place, json_of(at + by));
                }};
    }

    void offer_spot_handles(const JsonPath& path) {
        for (const graphical::Hotspot& hotspot : view.hotspots()) {
            if (path_of(hotspot) == path && !state.root().at(path / "area")) {
                ui::draw_frame(hotspot.box, ui::accent);
            }
        }
        if (path[3] == "spots") {
            draw_crossing(view, state.root(), path.back());
            offer_handle_of_own_label(context, path.back());
        }
        context.handles.offer_polygon(path / "area", ui::accent);
        if (state.root().at(path / "stand")) {
            context.handles.offer_point("where players stand", path / "stand", ui::good);
        }
    }

    void offer_layer_handles(const JsonPath& path) {
        const Json root = state.root();
        const Json layer = root.at(path);
        const std::vector<Vec> corners = view.corners_of(layer);
        if (corners.empty()) {
            return;
        }
        ui::draw_outline(corners, ui::accent);
        const Vec middle = (corners[0] + corners[2]) * 0.5;
        const double zoom = view.scale();
        const Vec size =
            Vec{(corners[1] - corners[0]).length(), (corners[2] - corners[1]).length()} *
            (1 / zoom);
        const auto within_reach = [&](Vec place) {
            return Box::at(place, {}).kept_within(view.box().grown(-ui::em(0.5))).corner();
        };
        const Vec corner = within_reach(corners[2]);
        const auto scaled = [=](Point by) {
            const double old = layer["scale"].number(1);
            const double wished = old * (corner - middle + (Vec::of(by) * zoom)).length() /
                                  std::max((corner - middle).length(), 1.0);
            const double scale = std::clamp(std::round(wished * 100) / 100, 0.01, 20.0);
            const Vec at = Vec::of(point_of(layer["at"])) + (size * ((1 - (scale / old)) / 2));
            return put(put(root, path / "scale", Json::of(scale)), path / "at",
                       json_of(at.rounded()));
        };
        context.handles.offer("scale", corner, ui::accent, {"Scale a picture", scaled});
        const Vec knob = within_reach((corners[0] + corners[1]) * 0.5);
        const auto degrees = [middle](Vec place) {
            return std::atan2(place.y - middle.y, place.x - middle.x) * 180 / std::numbers::pi;
        };
        const auto rotated = [=](Point by) {
            const double turned =
                layer["rotate"].number() + degrees(knob + (Vec::of(by) * zoom)) - degrees(knob);
            return put(root, path / "rotate", Json::of(std::round(std::remainder(turned, 360))));
        };
        context.handles.offer("rotate", knob, ui::cool, {"Rotate a picture", rotated});
    }

    bool has_arrow_keys_ = false;  // The arrow keys are for the selection, and not for the widgets.
};

// This tool places one thing or character with one click.
class PlaceTool final : public Tool {
public:
    PlaceTool(ToolContext& context, JsonPath path) : Tool(context), path_(std::move(path)) {}

    void draw_options() override {
        ui::label("Click where " + name() + " stands, here or in another room.", ui::accent);
    }

    void update() override {
        if (ImGui::IsItemHovered()) {
            ui::draw_tag(ui::pointer() - Vec{0, ui::em(1.2)}, name(), ui::accent);
        }
        if (ImGui::IsItemClicked() && state.root().at(path_)) {
            state.edit("Place " + name(), placed(state.root(), path_, view.room(), view.pointer()));
            context.selection = view.scene() / "spots" / path_.back();
        }
        context.is_tool_done = ImGui::IsItemClicked() || ui::is_pressed(SDL_SCANCODE_ESCAPE);
    }

private:
    std::string name() const { return state.name_of(path_.back()); }

    JsonPath path_;
};

}  // namespace

std::unique_ptr<Tool> arrange_tool(ToolContext& context) {
    return std::make_unique<ArrangeTool>(context);
}

std::unique_ptr<Tool> place_tool(ToolContext& context, JsonPath thing_or_character) {
    return std::make_unique<PlaceTool>(context, std::move(thing_or_character));
}

void follow_edits(ToolContext& context, const JsonPath& entry) {
    JsonPath& selection = context.selection;
    context.state.follow_id(selection);
    const bool is_gone =
        (is_layer(selection) || is_label(selection)) && !context.state.root().at(selection);
    const JsonPath& revealed = context.state.revealed();
    const bool is_left = is_within(revealed, entry) && !is_within(revealed, selection);
    if (!is_within(selection, entry) || is_gone || is_left) {
        selection.clear();
    }
}

JsonPath owner_of_spot(const Json& root, const JsonPath& selection) {
    for (const char* kind : {"things", "characters"}) {
        if (selection.size() == 5 && selection[3] == "spots" && root[kind][selection.back()]) {
            return {kind, selection.back()};
        }
    }
    return {};
}

}  // namespace stanze::editor
