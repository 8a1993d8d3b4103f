#include "frontends/graphical/media/lettering.hpp"

#include <algorithm>
#include <cmath>

namespace stanze::graphical {
namespace {

constexpr double most_label_pixels = 160;  // A larger label is stretched.
constexpr double most_pixels_kept = 8e6;

// The outline is the letters themselves, repeated in a ring behind them.
Surface outlined(SDL_Surface& letters, int reach) {
    constexpr int repeats = 12;
    Surface result = make_surface(letters.w + (2 * reach), letters.h + (2 * reach));
    const auto put = [&](Vec offset, Colour colour) {
        const Point corner = offset.rounded();
        SDL_Rect place{reach + corner.x, reach + corner.y, 0, 0};
        SDL_SetSurfaceColorMod(&letters, colour.red, colour.green, colour.blue);
        SDL_BlitSurface(&letters, nullptr, result.get(), &place);
    };
    SDL_FillRect(result.get(), nullptr, pixel_of(palette::ink.faded(0)));
    for (int repeat = 0; repeat < repeats; ++repeat) {
        put(turned({static_cast<double>(reach), 0}, 360.0 * repeat / repeats), palette::ink);
    }
    put({}, palette::cream);
    return result;
}

}  // namespace

void Lettering::forget_all() {
    stamps_.clear();
    pixels_kept_ = 0;
}

const Lettering::Stamp& Lettering::stamp_of(const Label& label, int pixels) {
    if (pixels_kept_ > most_pixels_kept) {
        forget_all();
    }
    const auto [entry, is_new] = stamps_.try_emplace({pixels, label.text, label.colour});
    if (is_new) {
        Surface surface =
            typesetter_.render(label.text, pixels,
                               label.colour.empty() ? palette::white : Colour::parse(label.colour));
        if (label.colour.empty()) {
            surface = outlined(*surface, std::max(1, (pixels + 5) / 11));
        }
        entry->second = {canvas_.upload(*surface), Vec::of({surface->w, surface->h})};
        SDL_SetTextureScaleMode(entry->second.texture.get(), SDL_ScaleModeLinear);
        pixels_kept_ += 1.0 * surface->w * surface->h;
    }
    return entry->second;
}

Box Lettering::draw(const Label& label, Vec origin, double scale, double degrees) {
    const double wanted =
        std::max(1.0, std::round(label.size * scale * canvas_.density() / Typesetter::spacing));
    const double pixels = std::min(wanted, most_label_pixels);
    const Stamp& stamp = stamp_of(label, static_cast<int>(pixels));
    const Box box = Box::around(origin + turned(Vec::of(label.at) * scale, degrees),
                                stamp.size * (wanted / pixels / canvas_.density()));
    const double angle = degrees + label.rotate;
    // A software renderer would turn the whole of an enormous one, however little of it shows.
    const bool is_enormous = box.size().length() > 4 * whole_window.width;
    if (stamp.texture && (angle == 0 || is_enormous)) {
        canvas_.copy(*stamp.texture, nullptr, canvas_.to_pixels(box));
    } else if (stamp.texture) {
        canvas_.copy_turned(*stamp.texture, canvas_.to_pixels(box), angle, box.middle());
    }
    return box;
}

}  // namespace stanze::graphical
