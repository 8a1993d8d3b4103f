#pragma once

#include "frontends/editor/model/places/scene_edits.hpp"
#include "frontends/editor/window/state/editor_state.hpp"
#include "frontends/editor/window/toolkit/viewport.hpp"
#include "frontends/graphical/scene/close_up_painter.hpp"
#include "frontends/graphical/scene/scene_painter.hpp"

namespace stanze::editor {

// A SceneView shows a room or a close-up as the players' window paints it, a room with a sample
// player to judge sizes by, and converts between places in the room and on the screen. It repaints
// only after a change.
class SceneView {
public:
    static EntityId sample_player() { return EntityId::of_player(CharacterId{1}); }

    explicit SceneView(EditorState& state) : state_(state), viewport_(state.renderer) {}

    // Draws it as a widget of at most that size. By default the sample player stands at the start.
    void draw(const std::string& room, const std::string& floor, Vec most,
              std::optional<Point> figure_at);
    void draw_close_up(const std::string& thing, Vec most);
    bool has_scrollbar() const { return preview_.backdrop().width > preview_.backdrop().screen.x; }
    void draw_scrollbar();
    void redraw() { is_stale_ = true; }

    // With an empty state, the thing is shown as it starts.
    void show_in_state(const std::string& thing, const std::string& state);
    std::string state_shown(const std::string& thing) const;

    // Pictures stand still unless one that moves is selected. Returns whether one is.
    bool play_if_moving(const JsonPath& selection);

    const std::string& room() const { return scene_[1]; }
    const JsonPath& scene() const { return scene_; }  // It is a room's scene or a thing's close-up.
    const ScenePreview& preview() const { return preview_; }
    const Box& box() const { return viewport_.box(); }

    Vec to_screen(Vec place, double parallax = 1) const;
    std::vector<Vec> to_screen(const Polygon& polygon) const;
    Point pointer() const;  // It is in the room's units.
    Point middle() const { return camera_.to_room(camera_.frame().middle()).rounded(); }
    double scale() const { return (to_screen(Vec{1, 0}) - to_screen(Vec{})).x; }

    std::vector<JsonPath> layers() const;  // They come from the back to the front.

    // Returns a layer's corners on the screen, clockwise, or none until its image is decoded.
    std::vector<Vec> corners_of(const Json& layer);

    // Returns the things, people and exits, with their boxes on the screen. The last is on top.
    const std::vector<graphical::Hotspot>& hotspots() const { return hotspots_; }

    // Each of the scene's labels has a box on the screen, which it would take if it were level.
    std::vector<Box> label_boxes() const;

private:
    bool turn_to(JsonPath scene, const std::string& floor);
    void show(Vec most, Point figure_at);
    Box on_screen(const Box& in_window) const;
    void paint(Point figure_at);
    void paint_room(Point figure_at);

    EditorState& state_;
    Viewport viewport_;
    graphical::CostumeLookup costumes_;
    graphical::ScenePainter painter_{state_.ui_context, costumes_};
    graphical::CloseUpPainter close_up_painter_{state_.ui_context};
    graphical::Camera camera_;
    Json shown_;
    JsonPath scene_ = scene_path("");
    ShownStates states_;
    std::string floor_;
    ScenePreview preview_;
    Point figure_at_;
    float scroll_ = 0;
    std::vector<graphical::Hotspot> painted_;
    std::vector<graphical::Hotspot> hotspots_;
    std::vector<Box> labels_;
    bool are_states_new_ = false;
    bool is_stale_ = true;
};

}  // namespace stanze::editor
