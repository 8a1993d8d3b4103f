#include "frontends/graphical/scene/darkness.hpp"

namespace stanze::graphical {

void Darkness::draw(WindowCanvas& canvas, const std::vector<Light>& lights, double depth) {
    constexpr int coarseness = 8;
    const SDL_Rect to = canvas.to_pixels(scene_area);
    if (lights != lights_ || depth != depth_ || canvas.density() != density_) {
        const Surface mask = make_surface(static_cast<int>(scene_area.width) / coarseness,
                                          static_cast<int>(scene_area.height) / coarseness);
        for (int y = 0; y < mask->h; ++y) {
            for (int x = 0; x < mask->w; ++x) {
                double shade = depth;
                for (const Light& light : lights) {
                    const Vec away =
                        ((Vec{x + 0.5, y + 0.5} * coarseness) - light.at) * (1 / light.reach);
                    const double nearness =
                        std::max(0.0, 1 - (away.x * away.x) - (away.y * away.y));
                    shade *= 1 - (light.brightness * nearness * nearness);
                }
                row_of(*mask, y)[x] = pixel_of(palette::dark.faded(shade));
            }
        }
        if (canvas.density() != density_) {
            mask_ = canvas.upload(*make_surface(to.w, to.h));
        }
        if (SDL_Surface* pixels = nullptr;
            SDL_LockTextureToSurface(mask_.get(), nullptr, &pixels) == 0) {
            SDL_SoftStretchLinear(mask.get(), nullptr, pixels, nullptr);
            SDL_UnlockTexture(mask_.get());
        }
        lights_ = lights;
        depth_ = depth;
        density_ = canvas.density();
    }
    if (mask_) {
        canvas.copy(*mask_, nullptr, to);
    }
}

}  // namespace stanze::graphical
