#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "schema/geometry.hpp"
#include "world/story/base/bytes.hpp"

namespace stanze::story::glk {

// A look is a set of these bits.
using Look = std::uint8_t;

namespace looks {
inline constexpr Look reverse = 1;
inline constexpr Look bold = 2;
inline constexpr Look italic = 4;
inline constexpr Look fixed = 8;
}  // namespace looks

// A colour is 0 if it is left to the reader. Otherwise its low 24 bits are red, green and blue.
struct Colours {
    static constexpr Word rgb_bits = 0xFFFFFF;
    static constexpr Word of(Word rgb) { return (rgb & rgb_bits) + rgb_bits + 1; }

    Word text = 0;
    Word background = 0;

    bool operator==(const Colours&) const = default;
};

// These have Glk's numbers.
enum class Style : std::uint8_t { normal, preformatted = 2, header, subheader, quote = 7 };
enum class Justification : std::uint8_t { left, full, centred, right };

// A format is how text appears, beyond its look. Plain text never depends on it.
struct Format {
    Colours colours;
    Style style = Style::normal;
    Justification justification = Justification::left;
    std::uint8_t zoom = 0;    // It is in per cent, or 0 for the usual size.
    bool is_flipped = false;  // It is shown in reverse if its look is not, and the other way round.

    bool operator==(const Format&) const = default;
};

// An illustration is a picture among the text, with the arguments of glk_image_draw_scaled_ext.
struct Illustration {
    Word image = 0;
    Word alignment = 0;
    Word width = 0;
    Word height = 0;
    Word rule = 0;
    Word max_width = 0;
    Point size;  // The arguments come to this.
};

// A run has either text or a picture.
struct TextRun {
    std::u32string text;
    Look look = 0;
    Word link = 0;
    Format format;
    std::optional<Illustration> picture;
};

// This is what has gone to the windows that scroll, and to the loudspeaker.
struct Output {
    std::vector<TextRun> runs;
    std::vector<Illustration> illustrations;
    std::vector<Word> sounds;
    bool has_cleared = false;  // The illustrations are those since.

    void add(char32_t character, Look look, Word link, const Format& format) {
        if (runs.empty() || runs.back().look != look || runs.back().link != link ||
            runs.back().format != format || runs.back().picture) {
            runs.push_back({{}, look, link, format});
        }
        runs.back().text += character;
    }
};

}  // namespace stanze::story::glk
