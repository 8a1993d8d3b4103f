#pragma once

#include <vector>

#include "frontends/graphical/scene/hotspot.hpp"
#include "frontends/graphical/scene/prop_painter.hpp"

namespace stanze::graphical {

// Draws the picture of a close-up, with its parts and labels.
class CloseUpPainter {
public:
    explicit CloseUpPainter(UiContext& ui) : ui_(ui) {}

    // Returns the part of the bounds that the picture takes.
    static Box frame_of(const CloseUpView& view, const Box& bounds);

    // Returns whether the picture has changed.
    bool advance(double seconds) { return props_.advance(seconds); }

    // Returns the hotspots, with those that win where they overlap last.
    std::vector<Hotspot> draw(const CloseUpView& view, const Box& bounds,
                              const agents::SceneAnimator* animator = nullptr);

private:
    std::optional<Hotspot> draw_part(const ThingView& part, const Box& frame, double zoom,
                                     const agents::SceneAnimator* animator);

    UiContext& ui_;
    PropPainter props_{ui_};
    bool is_plain_ = false;  // The close-up has no image.
};

}  // namespace stanze::graphical
