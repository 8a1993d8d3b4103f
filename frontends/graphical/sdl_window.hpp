#pragma once

#include <memory>
#include <string>

#include "frontends/graphical/basics/shapes.hpp"
#include "frontends/graphical/media/sdl.hpp"

namespace stanze::graphical {

// Starts SDL, and owns its one window.
class SdlWindow {
public:
    SdlWindow();

    SDL_Window& window() { return *window_; }
    SDL_Renderer& renderer() { return *renderer_; }

    // The event gives a pointer's place in pixels.
    bool poll(SDL_Event& event);
    void present(const SDL_Rect& cursor);
    void set_fullscreen(bool is_fullscreen);
    void set_title(const std::string& title);

private:
    double pixels_to_a_point() const;

    std::shared_ptr<void> sdl_;
    std::unique_ptr<SDL_Window, SdlDeleter> window_;
    std::unique_ptr<SDL_Renderer, SdlDeleter> renderer_;
    std::unique_ptr<char, decltype(&SDL_free)> dropped_file_{nullptr, &SDL_free};
    SDL_Rect cursor_{};
};

}  // namespace stanze::graphical
