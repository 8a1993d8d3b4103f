#pragma once

#include "frontends/graphical/widgets/screen.hpp"
#include "frontends/graphical/widgets/studio.hpp"

namespace stanze::graphical {

// Runs a screen: gives it events, moves it on, and draws it when it has changed.
class Director {
public:
    explicit Director(Studio& studio) : studio_(studio) {}

    // A pointer's place is in pixels.
    void handle(Screen& screen, const SDL_Event& event);

    // True if there is a new frame to present.
    bool tick(Screen& screen, double seconds);
    void redraw() { is_stale_ = true; }

private:
    void draw(Screen& screen);
    void press(const SDL_Keysym& key);

    Studio& studio_;
    bool is_stale_ = true;
    bool has_stepped_ = false;
    bool has_frame_ = false;
};

}  // namespace stanze::graphical
