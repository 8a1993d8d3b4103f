#pragma once

#include "frontends/editor/window/scene/scene_view.hpp"

namespace stanze::editor {

// A Drag computes the edited world from how far the pointer has moved since the drag began.
struct Drag {
    std::string what;
    std::function<Json(Point by)> result;
};

// DragHandles draws the dots on a scene that can be dragged, and makes the edits of the drag under
// way. A tool offers its handles again in each frame.
class DragHandles {
public:
    DragHandles(EditorState& state, SceneView& view) : state_(state), view_(view) {}

    void offer(const std::string& name, Vec on_screen, Colour colour, const Drag& drag);
    void offer_point(const std::string& name, const JsonPath& path, Colour colour);

    // Draws the polygon's outline, with a handle at each corner.
    void offer_polygon(const JsonPath& path, Colour colour);

    // The scene must be the last widget. Returns whether the pointer is on a handle or dragging.
    bool follow_pointer();
    void begin(Drag drag);

private:
    EditorState& state_;
    SceneView& view_;
    std::optional<Drag> pointed_;
    std::optional<Drag> drag_;
    Point start_;
};

// A PolygonSketch is a polygon being drawn, by a click for each corner or as a box by one drag.
class PolygonSketch {
public:
    // The scene must be the last widget. Returns the polygon once it is closed.
    std::optional<Polygon> follow_pointer(const SceneView& view, Colour colour);
    bool is_empty() const { return corners_.empty(); }

private:
    std::optional<Polygon> finish();

    Polygon corners_;
};

}  // namespace stanze::editor
