#pragma once

#include "frontends/editor/window/sections/rooms/stage.hpp"

namespace stanze::editor {

// What a drag does: the world as it was when the drag began, with the pointer moved that far.
struct Drag {
    std::string what;
    std::function<Json(Point by)> result;
};

// The dots on a stage that can be dragged. They are offered anew in each frame.
class Grips {
public:
    Grips(Desk& desk, Stage& stage) : desk_(desk), stage_(stage) {}

    void offer(const std::string& name, Vec on_screen, Colour colour, const Drag& drag);
    void offer_point(const std::string& name, const Path& path, Point usual, Colour colour);

    // Its outline, and a grip at each corner.
    void offer_polygon(const Path& path, Colour colour);

    // With the stage as the last widget. True if the pointer is busy with a grip or a drag.
    bool follow_pointer();
    void begin(Drag drag);

private:
    Desk& desk_;
    Stage& stage_;
    std::optional<Drag> pointed_;
    std::optional<Drag> drag_;
    Point start_;
};

// A polygon that is being drawn: by a click for each corner, or as a box by one drag.
class Sketch {
public:
    // With the stage as the last widget. It gives the polygon once that is closed.
    std::optional<Polygon> follow_pointer(const Stage& stage, Colour colour);
    bool is_empty() const { return corners_.empty(); }

private:
    std::optional<Polygon> finish();

    Polygon corners_;
};

}  // namespace stanze::editor
