#pragma once

#include <SDL.h>

#include "frontends/editor/window/toolkit/backend.hpp"
#include "frontends/editor/window/toolkit/font_loader.hpp"
#include "frontends/graphical/media/sdl.hpp"

namespace stanze::editor {

// The Toolkit runs Dear ImGui on an SDL window: it passes events in, loads the fonts and renders
// each frame. Only one may exist at a time.
class Toolkit {
public:
    Toolkit(SDL_Window& window, SDL_Renderer& renderer);
    Toolkit(const Toolkit&) = delete;
    Toolkit& operator=(const Toolkit&) = delete;
    ~Toolkit();

    // Takes an event, with any pointer's place in pixels. Returns false if a frame has to be drawn
    // before the next event, since ImGui sees only the latest state.
    bool handle(const SDL_Event& event);

    void begin_frame();
    void end_frame();

    // Makes sure that the text's characters can be shown from the next frame on.
    void need_glyphs(std::string_view text) { is_stale_ |= font_loader_.add_glyphs_of(text); }

    // The zoom scales all text and widgets. It starts at what suits the screen.
    double zoom() const { return zoom_; }
    void set_zoom(double zoom);

private:
    void restyle();
    void follow_pointer(const SDL_Event& event);

    SDL_Window& window_;
    SDL_Renderer& renderer_;
    FontLoader font_loader_;
    graphical::Texture atlas_;
    backend::Pointer pointer_;
    double zoom_ = 1;
    float density_ = 1;
    bool is_stale_ = true;
};

}  // namespace stanze::editor
