#include "frontends/graphical/media/canvas.hpp"

#include <array>

namespace stanze::graphical {

void WindowCanvas::measure() {
    Point size;
    SDL_GetRendererOutputSize(&renderer_, &size.x, &size.y);
    const Box shown = Box::at({}, Vec::of({std::max(size.x, 1), std::max(size.y, 1)}))
                          .fitted(whole_window.size());
    density_ = shown.width / whole_window.width;
    origin_ = Vec::of(shown.corner().rounded());
}

void WindowCanvas::begin() {
    measure();
    SDL_SetRenderDrawColor(&renderer_, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(&renderer_);
    clip(whole_window);
}

// The size does not depend on the place, so that a picture that moves need not be scaled again.
SDL_Rect WindowCanvas::to_pixels(const Box& box) const {
    const Point corner = to_pixels(box.corner()).rounded();
    const Point size = (box.size() * density_).rounded();
    return {corner.x, corner.y, std::max(size.x, 1), std::max(size.y, 1)};
}

void WindowCanvas::clip(const Box& box) {
    const SDL_Rect rect = to_pixels(box);
    SDL_RenderSetClipRect(&renderer_, &rect);
}

void WindowCanvas::fill(const Box& box, Colour colour) {
    fill_pixels(to_pixels(box), colour);
}

void WindowCanvas::fill_pixels(const SDL_Rect& rect, Colour colour) {
    if (rect.w > 0 && rect.h > 0 && colour.alpha > 0) {
        SDL_SetRenderDrawBlendMode(&renderer_, colour.alpha == SDL_ALPHA_OPAQUE
                                                   ? SDL_BLENDMODE_NONE
                                                   : SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(&renderer_, colour.red, colour.green, colour.blue, colour.alpha);
        SDL_RenderFillRect(&renderer_, &rect);
    }
}

void WindowCanvas::round(const Box& box, double radius, Colour colour) {
    const auto [x, y, width, height] = to_pixels(box);
    const int bend =
        std::min({static_cast<int>(std::lround(radius * density_)), width / 2, height / 2});
    fill_pixels({x + bend, y, width - (2 * bend), bend}, colour);
    fill_pixels({x, y + bend, width, height - (2 * bend)}, colour);
    fill_pixels({x + bend, y + height - bend, width - (2 * bend), bend}, colour);
    for (int quarter = 0; quarter < 4 && bend > 0; ++quarter) {
        const Point side{quarter % 2, quarter / 2};
        const SDL_Rect part{side.x * bend, side.y * bend, bend, bend};
        copy(circle(bend), &part,
             {x + (side.x * (width - bend)), y + (side.y * (height - bend)), bend, bend}, colour);
    }
}

void WindowCanvas::line(Vec from, Vec to, double width, Colour colour) {
    const Vec way = to - from;
    const Vec side = Vec{-way.y, way.x} * (width / 2 / std::max(way.length(), 1.0));
    const auto vertex = [&](Vec point) {
        const Vec pixel = to_pixels(point);
        return SDL_Vertex{{static_cast<float>(pixel.x), static_cast<float>(pixel.y)},
                          {colour.red, colour.green, colour.blue, colour.alpha}};
    };
    const std::array corners{vertex(from + side), vertex(to + side), vertex(to - side),
                             vertex(from - side)};
    constexpr std::array order{0, 1, 2, 0, 2, 3};
    SDL_SetRenderDrawBlendMode(&renderer_, SDL_BLENDMODE_BLEND);
    SDL_RenderGeometry(&renderer_, nullptr, corners.data(), corners.size(), order.data(),
                       order.size());
}

SDL_Texture& WindowCanvas::circle(int radius) {
    Texture& texture = circles_[radius];
    if (!texture) {
        const Surface surface = make_surface(2 * radius, 2 * radius);
        for (int y = 0; y < surface->h; ++y) {
            for (int x = 0; x < surface->w; ++x) {
                const double from_middle = std::hypot(x + 0.5 - radius, y + 0.5 - radius);
                row_of(*surface, y)[x] = pixel_of(palette::white.faded(radius + 0.5 - from_middle));
            }
        }
        texture = upload(*surface);
    }
    return *texture;
}

Texture WindowCanvas::upload(const SDL_Surface& surface, bool is_opaque) {
    Texture texture(SDL_CreateTexture(&renderer_, is_opaque ? SDL_PIXELFORMAT_RGB888 : pixel_format,
                                      SDL_TEXTUREACCESS_STREAMING, surface.w, surface.h));
    SDL_UpdateTexture(texture.get(), nullptr, surface.pixels, surface.pitch);
    SDL_SetTextureBlendMode(texture.get(), is_opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    return texture;
}

void WindowCanvas::copy(SDL_Texture& texture, const SDL_Rect* part, const SDL_Rect& to,
                        Colour colour) {
    SDL_SetTextureColorMod(&texture, colour.red, colour.green, colour.blue);
    SDL_SetTextureAlphaMod(&texture, colour.alpha);
    SDL_RenderCopy(&renderer_, &texture, part, &to);
}

void WindowCanvas::copy_turned(SDL_Texture& texture, const SDL_Rect& to, double degrees,
                               Vec pivot) {
    const Point pixel = to_pixels(pivot).rounded();
    const SDL_Point middle{pixel.x - to.x, pixel.y - to.y};
    SDL_RenderCopyEx(&renderer_, &texture, nullptr, &to, degrees, &middle, SDL_FLIP_NONE);
}

}  // namespace stanze::graphical
