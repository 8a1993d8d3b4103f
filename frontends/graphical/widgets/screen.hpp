#pragma once

#include "frontends/graphical/media/sdl.hpp"

namespace stanze::graphical {

// A screen fills the window. It leaves the pointer and the focus to Targets.
class Screen {
public:
    virtual ~Screen() = default;

    // Returns false if it has no use for the event.
    virtual bool handle(const SDL_Event& event) = 0;

    // Returns whether it has to be drawn again.
    virtual bool advance(double seconds) = 0;

    // These do the same for what lies over the screen, and are called first.
    virtual bool handle_overlays(const SDL_Event& /*event*/) { return false; }
    virtual bool advance_overlays(double /*seconds*/) { return false; }

    virtual void draw() = 0;
};

}  // namespace stanze::graphical
