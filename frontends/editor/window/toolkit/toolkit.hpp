#pragma once

#include <SDL.h>

#include "frontends/editor/window/toolkit/backend.hpp"
#include "frontends/editor/window/toolkit/typefaces.hpp"
#include "frontends/graphical/media/sdl.hpp"

namespace stanze::editor {

// Dear ImGui on an SDL window.
class Toolkit {
public:
    Toolkit(SDL_Window& window, SDL_Renderer& renderer);
    Toolkit(const Toolkit&) = delete;
    Toolkit& operator=(const Toolkit&) = delete;
    ~Toolkit();

    // A pointer's place is in pixels. False if a frame has to come before the next event, since
    // ImGui sees only the latest state.
    bool handle(const SDL_Event& event);

    void begin_frame();
    void end_frame();

    // Makes sure that its letters can be shown.
    void cover(std::string_view text) { is_stale_ = typefaces_.add_letters_of(text) || is_stale_; }

    // Of all text and widgets. It begins at what suits the screen.
    double zoom() const { return zoom_; }
    void set_zoom(double zoom);

private:
    void restyle();
    void follow_pointer(const SDL_Event& event);

    SDL_Window& window_;
    SDL_Renderer& renderer_;
    Typefaces typefaces_;
    graphical::Texture atlas_;
    backend::Pointer pointer_;
    double zoom_ = 1;
    float density_ = 1;
    bool is_stale_ = true;
};

}  // namespace stanze::editor
