#pragma once

#include "frontends/graphical/widgets/ui_context.hpp"
#include "schema/protocol/overlay.hpp"

namespace stanze::graphical {

// Frames a cut-scene with two bars, which slide in and out, and offers to skip it.
class CutsceneBars {
public:
    static constexpr double height = 44;
    static constexpr double skip_width = 300;  // So much of the top bar is kept for skipping.

    // Returns whether they have moved.
    bool advance(bool is_wanted, double seconds);
    void draw(UiContext& ui) const;
    static void draw_skip(UiContext& ui, const CutsceneView& cutscene, const Callback& skip);

private:
    double share_ = 0;  // This much of each bar shows.
};

}  // namespace stanze::graphical
