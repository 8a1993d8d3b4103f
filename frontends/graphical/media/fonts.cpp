#include "frontends/graphical/media/fonts.hpp"

#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "schema/result.hpp"

namespace stanze::graphical {

FontSet fonts_like(const char* name) {
    const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wish(
        FcNameParse(reinterpret_cast<const FcChar8*>(name)), &FcPatternDestroy);
    FcConfigSubstitute(nullptr, wish.get(), FcMatchPattern);
    FcDefaultSubstitute(wish.get());
    FcResult result{};
    return {FcFontSort(nullptr, wish.get(), FcTrue, nullptr, &result), &FcFontSetDestroy};
}

Fonts::Fonts(FontStyle face, std::shared_ptr<const std::string> own) : own_(std::move(own)) {
    std::string name = face.fixed ? "DejaVu Sans Mono,monospace" : "Vollkorn,serif";
    name += face.bold ? ":bold" : (face.fixed ? ":regular" : ":medium");
    name += face.italic ? ":italic" : "";
    matches_ = fonts_like(name.c_str());
    for (FcPattern* pattern : matches_ != nullptr ? std::span(matches_->fonts, matches_->nfont)
                                                  : std::span<FcPattern*>{}) {
        FcBool is_outline = FcFalse;
        FcCharSet* characters = nullptr;
        FcPatternGetBool(pattern, FC_OUTLINE, 0, &is_outline);
        if (is_outline == FcTrue &&
            FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters) == FcResultMatch) {
            fonts_.push_back({pattern, characters});
        }
    }
    if (fonts_.empty() || FT_Init_FreeType(&library_) != 0) {
        throw Failure("The window needs a font. Install one, such as the package fonts-vollkorn.");
    }
    add_own();
}

void Fonts::add_own() {
    FT_Face face = nullptr;
    if (!own_ || FT_New_Memory_Face(library_, reinterpret_cast<const FT_Byte*>(own_->data()),
                                    static_cast<FT_Long>(own_->size()), 0, &face) != 0) {
        return;
    }
    if (FT_IS_SCALABLE(face) && FT_Select_Charmap(face, FT_ENCODING_UNICODE) == 0) {
        fonts_.insert(fonts_.begin(), {nullptr, nullptr, hb_ft_font_create_referenced(face)});
    }
    FT_Done_Face(face);
}

double Fonts::letter_width() {
    constexpr std::string_view sample = "Take the red lantern to the shore";
    constexpr int pixels = 100;
    hb_font_t* shaper = sized(0, pixels);
    double width = 0;
    for (const char letter : sample) {
        if (hb_codepoint_t glyph = 0;
            shaper != nullptr && hb_font_get_nominal_glyph(shaper, letter, &glyph) != 0) {
            width += hb_font_get_glyph_h_advance(shaper, glyph) / 64.0;
        }
    }
    return width / pixels / sample.size();
}

Fonts::~Fonts() {
    for (const Font& font : fonts_) {
        hb_font_destroy(font.shaper);
    }
    FT_Done_FreeType(library_);
}

bool Fonts::has(std::size_t font, char32_t character) const {
    if (fonts_[font].characters == nullptr) {
        return FT_Get_Char_Index(hb_ft_font_get_face(fonts_[font].shaper), character) != 0;
    }
    return FcCharSetHasChar(fonts_[font].characters, character) == FcTrue;
}

std::size_t Fonts::font_for(char32_t character) const {
    for (std::size_t font = 0; font < fonts_.size(); ++font) {
        if (has(font, character)) {
            return font;
        }
    }
    return 0;
}

hb_font_t* Fonts::sized(std::size_t font, int pixels) {
    Font& entry = fonts_[font];
    if (entry.shaper == nullptr) {
        FcChar8* file = nullptr;
        int index = 0;
        FT_Face face = nullptr;
        FcPatternGetInteger(entry.pattern, FC_INDEX, 0, &index);
        if (FcPatternGetString(entry.pattern, FC_FILE, 0, &file) != FcResultMatch ||
            FT_New_Face(library_, reinterpret_cast<const char*>(file), index, &face) != 0) {
            return nullptr;
        }
        entry.shaper = hb_ft_font_create_referenced(face);
        FT_Done_Face(face);
    }
    if (std::exchange(entry.pixels, pixels) != pixels) {
        FT_Set_Pixel_Sizes(hb_ft_font_get_face(entry.shaper), 0, pixels);
        hb_ft_font_changed(entry.shaper);
    }
    return entry.shaper;
}

}  // namespace stanze::graphical
