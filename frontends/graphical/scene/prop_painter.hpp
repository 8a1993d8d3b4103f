#pragma once

#include <optional>

#include "agents/client/scene_animator.hpp"
#include "frontends/graphical/widgets/ui_context.hpp"

namespace stanze::graphical {

// A motion does this to its picture at one moment.
struct Stance {
    Vec shift;  // It is a share of the picture's size.
    double scale = 1;
    double degrees = 0;
    bool turns_about_foot = false;
};

Stance stance_of(const Motion& motion, double seconds);

// Draws things and layers with their motions, frames and labels, and knows when they change.
class PropPainter {
public:
    explicit PropPainter(UiContext& ui) : ui_(ui) {}

    // Returns whether anything that was drawn since begin_frame looks different now.
    bool advance(double seconds);
    void begin_frame() { frames_a_second_ = 0; }
    void redraw_at(double frames_a_second);
    double time() const { return time_; }

    // Returns the picture with the frame that is due.
    ImageFrame framed(ImageFrame picture, const Motion& motion) const;

    // These return the part of the box that the picture covers when it is at rest.
    std::optional<Box> draw_layer(const ImageFrame& picture, const Box& box, const Layer& layer);
    std::optional<Box> draw_thing(const ImageFrame& picture, const Box& box, const ThingView& thing,
                                  double scale, const agents::SceneAnimator* animator);

    void draw_labels(const std::vector<Label>& labels, Vec origin, double scale);

private:
    Box draw_moved(const ImageFrame& picture, const Box& box, const Stance& stance, double degrees);
    void keep_moving(const Motion& motion, const Box& box);

    UiContext& ui_;
    double time_ = 0;
    double frames_a_second_ = 0;
};

// Writes how many there are in a pile of several, at that bottom right corner.
void draw_count(UiContext& ui, const ThingView& thing, Vec corner);

}  // namespace stanze::graphical
