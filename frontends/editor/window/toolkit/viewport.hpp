#pragma once

#include <functional>

#include "frontends/editor/window/toolkit/theme.hpp"
#include "frontends/graphical/media/sdl.hpp"

namespace stanze::editor {

// A Viewport shows the players' window, or a part of it, as one widget. It keeps the picture in a
// texture, so that it is painted only when it changes.
class Viewport {
public:
    explicit Viewport(SDL_Renderer& renderer) : renderer_(renderer) {}

    // Lays it out as a widget of at most that size, and returns whether it must be painted again.
    bool place(const char* name, const Box& part, Vec most);

    // Whatever the task draws with the renderer goes into the picture.
    void paint(const std::function<void()>& task);

    const Box& box() const { return box_; }
    Vec to_screen(Vec in_window) const { return box_.corner() + (in_window * scale_); }
    Vec from_screen(Vec point) const { return (point - box_.corner()) * (1 / scale_); }

private:
    SDL_Renderer& renderer_;
    graphical::Texture texture_;
    Point pixels_;
    Box box_;
    double scale_ = 1;
};

}  // namespace stanze::editor
