#pragma once

#include <memory>
#include <span>
#include <string>

#include <SDL.h>

#include "frontends/graphical/basics/colour.hpp"

namespace stanze::graphical {

struct SdlDeleter {
    void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
    void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
    void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
    void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
};

using Surface = std::unique_ptr<SDL_Surface, SdlDeleter>;
using Texture = std::unique_ptr<SDL_Texture, SdlDeleter>;

// Every surface of ours has this format, and starts out clear.
inline constexpr auto pixel_format = SDL_PIXELFORMAT_ARGB8888;

inline Surface make_surface(int width, int height) {
    Surface surface(SDL_CreateRGBSurfaceWithFormat(0, width, height, 0, pixel_format));
    if (!surface) {
        throw std::bad_alloc();
    }
    return surface;
}

inline std::span<Uint32> row_of(const SDL_Surface& surface, int y) {
    return {static_cast<Uint32*>(surface.pixels) + (std::ptrdiff_t{y} * surface.pitch / 4),
            static_cast<std::size_t>(surface.w)};
}

inline Uint32 pixel_of(Colour colour) {
    return (Uint32{colour.alpha} << 24U) | (Uint32{colour.red} << 16U) |
           (Uint32{colour.green} << 8U) | colour.blue;
}

inline SDL_RWops* stream_of(const std::string& bytes) {
    return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

}  // namespace stanze::graphical
