#pragma once

#include "frontends/graphical/media/sdl.hpp"

namespace stanze::graphical {

// What fills the window. Pointing and the focus are the targets' business, not a screen's.
class Screen {
public:
    virtual ~Screen() = default;

    // False if the event is not its own.
    virtual bool handle(const SDL_Event& event) = 0;

    // False if it would look as it did.
    virtual bool advance(double seconds) = 0;
    virtual void draw() = 0;
};

}  // namespace stanze::graphical
