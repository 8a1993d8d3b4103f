#pragma once

#include "frontends/graphical/widgets/screen.hpp"
#include "frontends/graphical/widgets/ui_context.hpp"

namespace stanze::graphical {

// Runs a screen: it gives it events, advances it, and draws it when it has changed.
class ScreenRunner {
public:
    explicit ScreenRunner(UiContext& ui) : ui_(ui) {}

    // A pointer's place is in pixels.
    void handle(Screen& screen, const SDL_Event& event);

    // Returns whether there is a new frame to present.
    bool tick(Screen& screen, double seconds);
    void redraw() { is_stale_ = true; }

private:
    void draw(Screen& screen);
    void press(const SDL_Keysym& key);

    UiContext& ui_;
    bool is_stale_ = true;
    bool has_stepped_ = false;
    bool has_frame_ = false;
};

}  // namespace stanze::graphical
