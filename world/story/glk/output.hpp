#pragma once

#include <cstdint>
#include <string>
#include <vector>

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

struct TextRun {
    std::u32string text;
    Look look = 0;
    Word link = 0;
};

// An illustration is a picture among the text, with the arguments of glk_image_draw_scaled_ext.
struct Illustration {
    Word image = 0;
    Word alignment = 0;
    Word width = 0;
    Word height = 0;
    Word rule = 0;
    Word max_width = 0;
};

// This is what has gone to the windows that scroll, and to the loudspeaker.
struct Output {
    std::vector<TextRun> runs;
    std::vector<Illustration> illustrations;
    std::vector<Word> sounds;
    bool has_cleared = false;  // The illustrations are those since.

    void add(char32_t character, Look look, Word link) {
        if (runs.empty() || runs.back().look != look || runs.back().link != link) {
            runs.push_back({{}, look, link});
        }
        runs.back().text += character;
    }
};

}  // namespace stanze::story::glk
