#pragma once

#include <cstddef>
#include <vector>

#include <fontconfig/fontconfig.h>
#include <hb-ft.h>

#include "frontends/graphical/media/font_style.hpp"

namespace stanze::graphical {

// Holds the window's typeface, and every other font on the machine for the letters that it lacks.
class Fonts {
public:
    explicit Fonts(FontStyle face);
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;
    ~Fonts();

    bool has(std::size_t font, char32_t character) const;
    std::size_t font_for(char32_t character) const;

    // Returns null if the font's file cannot be read. Its FreeType face is set to the same size.
    hb_font_t* sized(std::size_t font, int pixels);

private:
    struct Font {
        FcPattern* pattern;
        FcCharSet* characters;
        hb_font_t* shaper = nullptr;
        int pixels = 0;
    };

    FT_Library library_ = nullptr;
    FcFontSet* matches_ = nullptr;
    std::vector<Font> fonts_;
};

}  // namespace stanze::graphical
