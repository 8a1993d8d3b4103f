#pragma once

#include "frontends/editor/model/places/staging.hpp"
#include "frontends/editor/window/desk.hpp"
#include "frontends/editor/window/media/viewport.hpp"
#include "frontends/graphical/scene/scene_painter.hpp"

namespace stanze::editor {

// A room as the players' window paints it, with a figure for a player to judge sizes by.
class Stage {
public:
    static EntityId mannequin() { return EntityId::of_player(CharacterId{1}); }

    explicit Stage(Desk& desk) : desk_(desk), viewport_(desk.renderer) {}

    // As a widget of at most that size. Without `figure_at`, the figure is where players start.
    void draw(const std::string& room, const std::string& floor, Vec most,
              std::optional<Point> figure_at);
    void draw_scrollbar();
    void redraw() { is_stale_ = true; }

    const std::string& room() const { return room_; }
    Path scene() const { return scene_path(room_); }
    const Preview& preview() const { return preview_; }
    const Box& box() const { return viewport_.box(); }

    Vec to_screen(Vec place, double parallax = 1) const;
    std::vector<Vec> to_screen(const Polygon& polygon) const;
    Point pointer() const;  // In the room.
    double scale() const { return (to_screen(Vec{1, 0}) - to_screen(Vec{})).x; }

    // The corners of a layer's picture on the screen, clockwise; none until it is decoded.
    std::vector<Vec> corners_of(const Json& layer);

    // The things, people and ways out, with their boxes on the screen. The last is on top.
    const std::vector<graphical::Hotspot>& hotspots() const { return hotspots_; }

private:
    void paint(Point figure_at);

    Desk& desk_;
    Viewport viewport_;
    graphical::Wardrobe wardrobe_;
    graphical::ScenePainter painter_{desk_.studio.canvas, desk_.studio.pictures, wardrobe_};
    graphical::Camera camera_;
    Json shown_;
    std::string room_;
    std::string floor_;
    Preview preview_;
    Point figure_at_;
    float scroll_ = 0;
    std::vector<graphical::Hotspot> painted_;
    std::vector<graphical::Hotspot> hotspots_;
    bool is_stale_ = true;
};

}  // namespace stanze::editor
