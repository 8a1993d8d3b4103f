#pragma once

#include "frontends/editor/model/places/scene_edits.hpp"
#include "frontends/editor/window/state/editor_state.hpp"
#include "frontends/editor/window/toolkit/viewport.hpp"
#include "frontends/graphical/scene/scene_painter.hpp"

namespace stanze::editor {

// A SceneView shows a room as the players' window paints it, with a sample player to judge sizes
// by, and converts between places in the room and on the screen. It repaints only after a change.
class SceneView {
public:
    static EntityId sample_player() { return EntityId::of_player(CharacterId{1}); }

    explicit SceneView(EditorState& state) : state_(state), viewport_(state.renderer) {}

    // Draws it as a widget of at most that size. By default the sample player stands at the start.
    void draw(const std::string& room, const std::string& floor, Vec most,
              std::optional<Point> figure_at);
    void draw_scrollbar();
    void redraw() { is_stale_ = true; }

    const std::string& room() const { return room_; }
    JsonPath scene() const { return scene_path(room_); }
    const ScenePreview& preview() const { return preview_; }
    const Box& box() const { return viewport_.box(); }

    Vec to_screen(Vec place, double parallax = 1) const;
    std::vector<Vec> to_screen(const Polygon& polygon) const;
    Point pointer() const;  // It is in the room's units.
    double scale() const { return (to_screen(Vec{1, 0}) - to_screen(Vec{})).x; }

    std::vector<JsonPath> layers() const;  // They come from the back to the front.

    // Returns a layer's corners on the screen, clockwise, or none until its image is decoded.
    std::vector<Vec> corners_of(const Json& layer);

    // Returns the things, people and exits, with their boxes on the screen. The last is on top.
    const std::vector<graphical::Hotspot>& hotspots() const { return hotspots_; }

private:
    void paint(Point figure_at);

    EditorState& state_;
    Viewport viewport_;
    graphical::CostumeLookup costumes_;
    graphical::ScenePainter painter_{state_.ui_context, costumes_};
    graphical::Camera camera_;
    Json shown_;
    std::string room_;
    std::string floor_;
    ScenePreview preview_;
    Point figure_at_;
    float scroll_ = 0;
    std::vector<graphical::Hotspot> painted_;
    std::vector<graphical::Hotspot> hotspots_;
    bool is_stale_ = true;
};

}  // namespace stanze::editor
