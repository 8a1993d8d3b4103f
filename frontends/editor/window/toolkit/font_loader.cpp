#include "frontends/editor/window/toolkit/font_loader.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include <fontconfig/fontconfig.h>
#include <imgui_freetype.h>

#include "frontends/editor/window/toolkit/theme.hpp"
#include "frontends/graphical/media/fonts.hpp"
#include "schema/result.hpp"
#include "schema/text/text.hpp"

namespace stanze::editor {

FontLoader::FontLoader() {
    for (ImWchar letter = ' '; letter <= u'ÿ'; ++letter) {
        glyphs_.insert(letter);
    }
    add_glyphs_of("‘’“”…–—›‹•●○▲▼▶◀▾■✓✕≡↵↩→⚠\uFFFD");
}

bool FontLoader::add_glyphs_of(std::string_view text) {
    const std::size_t known = glyphs_.size();
    std::string beyond_ascii;
    std::ranges::copy_if(text, std::back_inserter(beyond_ascii),
                         [](char byte) { return (byte & 0x80) != 0; });
    for (const char32_t letter : beyond_ascii.empty() ? U"" : text::decode(beyond_ascii)) {
        if (letter <= IM_UNICODE_CODEPOINT_MAX) {
            glyphs_.insert(static_cast<ImWchar>(letter));
        }
    }
    return glyphs_.size() > known;
}

ImFont* FontLoader::add_font(ImFontAtlas& atlas, const char* name, float pixels) {
    const graphical::FontSet fonts = graphical::fonts_like(name);
    std::set<ImWchar> lacking = glyphs_;
    ImFontConfig config;
    config.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
    for (FcPattern* font :
         fonts ? std::span(fonts->fonts, fonts->nfont) : std::span<FcPattern*>{}) {
        FcBool is_outline = FcFalse;
        FcCharSet* has = nullptr;
        FcChar8* file = nullptr;
        FcPatternGetBool(font, FC_OUTLINE, 0, &is_outline);
        FcPatternGetCharSet(font, FC_CHARSET, 0, &has);
        FcPatternGetString(font, FC_FILE, 0, &file);
        FcPatternGetInteger(font, FC_INDEX, 0, &config.FontNo);
        if (is_outline != FcTrue || has == nullptr || file == nullptr) {
            continue;
        }
        ImFontGlyphRangesBuilder taken;
        const auto take = [&](ImWchar letter) {
            const bool is_there = FcCharSetHasChar(has, letter) == FcTrue;
            if (is_there) {
                taken.AddChar(letter);
            }
            return is_there;
        };
        if (std::erase_if(lacking, take) > 0) {
            taken.BuildRanges(&ranges_.emplace_back());
            atlas.AddFontFromFileTTF(reinterpret_cast<const char*>(file), pixels, &config,
                                     ranges_.back().Data);
            config.MergeMode = true;
        }
    }
    if (!config.MergeMode) {
        throw Failure(
            "The editor needs a font. Install one, such as the package fonts-dejavu-core.");
    }
    return atlas.Fonts.back();
}

void FontLoader::load(ImFontAtlas& atlas, float pixels) {
    atlas.Clear();
    ranges_.clear();
    atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
    ui::fonts.usual = add_font(atlas, "DejaVu Sans,sans-serif", pixels);
    ui::fonts.heading = add_font(atlas, "DejaVu Sans,sans-serif:bold", std::round(pixels * 1.125F));
    ui::fonts.small = add_font(atlas, "DejaVu Sans,sans-serif", std::round(pixels * 0.8F));
}

}  // namespace stanze::editor
