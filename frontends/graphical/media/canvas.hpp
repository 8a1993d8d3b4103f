#pragma once

#include <map>

#include "frontends/graphical/basics/colour.hpp"
#include "frontends/graphical/basics/shapes.hpp"
#include "frontends/graphical/media/sdl.hpp"

namespace stanze::graphical {

// Draws in the window's units, letterboxed, at the full density of the screen.
class WindowCanvas {
public:
    explicit WindowCanvas(SDL_Renderer& renderer) : renderer_(renderer) { measure(); }

    void begin();
    double density() const { return density_; }
    Vec to_pixels(Vec point) const { return origin_ + (point * density_); }
    Vec from_pixels(Vec pixel) const { return (pixel - origin_) * (1 / density_); }
    SDL_Rect to_pixels(const Box& box) const;

    void clip(const Box& box);
    void fill(const Box& box, Colour colour);
    void round(const Box& box, double radius, Colour colour);
    void disc(Vec middle, double radius, Colour colour) {
        round(Box::around(middle, Vec{radius, radius} * 2), radius, colour);
    }
    void line(Vec from, Vec to, double width, Colour colour);

    Texture upload(const SDL_Surface& surface, bool is_opaque = false);
    void copy(SDL_Texture& texture, const SDL_Rect* part, const SDL_Rect& to,
              Colour colour = palette::white);
    void copy_turned(SDL_Texture& texture, const SDL_Rect& to, double degrees, Vec pivot);

private:
    void measure();
    void fill_pixels(const SDL_Rect& rect, Colour colour);
    SDL_Texture& circle(int radius);

    SDL_Renderer& renderer_;
    double density_ = 1;
    Vec origin_;
    std::map<int, Texture> circles_;
};

}  // namespace stanze::graphical
