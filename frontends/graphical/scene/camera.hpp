#pragma once

#include "frontends/graphical/basics/shapes.hpp"
#include "schema/protocol/scenery.hpp"

namespace stanze::graphical {

// Converts between a room's units and the window's, and pans across a wide room.
class Camera {
public:
    void set_up(const Backdrop& backdrop, double density);

    // Returns whether it has moved.
    bool follow(double x, double seconds);
    void jump_to(double x) { left_ = left_for(x); }
    void shake(double strength) { shake_ = strength; }

    const Box& frame() const { return frame_; }
    double zoom() const { return zoom_; }
    Vec to_window(Vec point, double parallax = 1) const;
    Vec to_room(Vec point) const;

private:
    double left_for(double x) const;

    Box frame_ = scene_area;
    double zoom_ = 1;
    double view_width_ = 0;
    double room_width_ = 0;
    double left_ = 0;
    double shake_ = 0;
};

}  // namespace stanze::graphical
