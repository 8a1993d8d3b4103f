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
    virtual void draw() = 0;
};

}  // namespace stanze::graphical
