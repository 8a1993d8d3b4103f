#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace stanze::graphical {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    static constexpr Colour of(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb)};
    }
    static Colour parse(std::string_view hash_and_hex);

    std::string hex() const;
    Colour faded(double opacity) const;
    Colour mixed(Colour other, double share) const;

    // This is the ratio that WCAG defines, from 1 to 21.
    double contrast_with(Colour other) const;

    // Returns black or white, whichever shows better on this.
    Colour clearest() const;

    // Returns this colour, made only as much lighter or darker as text on that paper needs.
    Colour readable_on(Colour paper) const;

    auto operator<=>(const Colour&) const = default;
};

namespace palette {
inline constexpr Colour white = Colour::of(0xFFFFFF);
inline constexpr Colour black = Colour::of(0x000000);
inline constexpr Colour dark = Colour::of(0x0C0918);
inline constexpr Colour ink = Colour::of(0x2A1F3D);
inline constexpr Colour night = Colour::of(0x1B1733);
inline constexpr Colour indigo = Colour::of(0x38325F);
inline constexpr Colour violet = Colour::of(0x6A5A9E);
inline constexpr Colour silver = Colour::of(0xB9C4E0);
inline constexpr Colour cream = Colour::of(0xFBF0D9);
inline constexpr Colour lamp = Colour::of(0xFFD27A);
inline constexpr Colour rose = Colour::of(0xF2A7AE);
}  // namespace palette

}  // namespace stanze::graphical
