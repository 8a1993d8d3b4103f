#include "frontends/graphical/basics/colour.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "schema/colours.hpp"

namespace stanze::graphical {

Colour Colour::parse(std::string_view hash_and_hex) {
    constexpr int hexadecimal = 16;
    std::uint32_t rgb = 0;
    std::from_chars(hash_and_hex.begin() + (hash_and_hex.empty() ? 0 : 1), hash_and_hex.end(), rgb,
                    hexadecimal);
    return of(rgb);
}

std::string Colour::hex() const {
    return fmt::format("#{:02x}{:02x}{:02x}", red, green, blue);
}

Colour Colour::faded(double opacity) const {
    return {red, green, blue, static_cast<std::uint8_t>(alpha * std::clamp(opacity, 0.0, 1.0))};
}

Colour Colour::mixed(Colour other, double share) const {
    const auto mix = [&](double own, double theirs) {
        return static_cast<std::uint8_t>(std::lerp(own, theirs, share));
    };
    return {mix(red, other.red), mix(green, other.green), mix(blue, other.blue), alpha};
}

double Colour::contrast_with(Colour other) const {
    return contrast({red, green, blue}, {other.red, other.green, other.blue});
}

Colour Colour::clearest() const {
    return contrast_with(palette::white) > contrast_with(palette::black) ? palette::white
                                                                         : palette::black;
}

Colour Colour::readable_on(Colour paper) const {
    constexpr double least_contrast = 4.5;
    Colour ink = *this;
    for (int tenths = 1; tenths <= 10 && ink.contrast_with(paper) < least_contrast; ++tenths) {
        ink = mixed(paper.clearest(), tenths / 10.0);
    }
    return ink;
}

}  // namespace stanze::graphical
