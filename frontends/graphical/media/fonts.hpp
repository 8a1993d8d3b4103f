#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include <fontconfig/fontconfig.h>
#include <hb-ft.h>

#include "frontends/graphical/media/font_style.hpp"

namespace stanze::graphical {

using FontSet = std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>;

// Returns the machine's fonts, with the best match for the Fontconfig name first, or null.
FontSet fonts_like(const char* name);

// Holds the window's typeface, and every other font on the machine for the letters that it lacks.
class Fonts {
public:
    // A world's own font file comes before them all, unless it is damaged.
    explicit Fonts(FontStyle face, std::shared_ptr<const std::string> own = nullptr);
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;
    ~Fonts();

    bool has_own() const { return fonts_.front().pattern == nullptr; }

    // This is the mean width of the first font's letters in common English, as a share of its size.
    double letter_width();

    bool has(std::size_t font, char32_t character) const;
    std::size_t font_for(char32_t character) const;

    // Returns null if the font's file cannot be read. Its FreeType face is set to the same size.
    hb_font_t* sized(std::size_t font, int pixels);

private:
    struct Font {
        FcPattern* pattern;  // These two are null for a world's own font.
        FcCharSet* characters;
        hb_font_t* shaper = nullptr;
        int pixels = 0;
    };

    void add_own();

    std::shared_ptr<const std::string> own_;
    FT_Library library_ = nullptr;
    FontSet matches_{nullptr, &FcFontSetDestroy};
    std::vector<Font> fonts_;
};

}  // namespace stanze::graphical
