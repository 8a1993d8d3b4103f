#include "frontends/editor/window/toolkit/typefaces.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>

#include <fontconfig/fontconfig.h>
#include <imgui_freetype.h>

#include "schema/result.hpp"
#include "schema/text/text.hpp"

namespace stanze::editor {
namespace {

using FontSet = std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>;

FontSet fonts_like(const char* name) {
    const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wish(
        FcNameParse(reinterpret_cast<const FcChar8*>(name)), &FcPatternDestroy);
    FcConfigSubstitute(nullptr, wish.get(), FcMatchPattern);
    FcDefaultSubstitute(wish.get());
    FcResult result{};
    return {FcFontSort(nullptr, wish.get(), FcTrue, nullptr, &result), &FcFontSetDestroy};
}

}  // namespace

Typefaces::Typefaces() {
    for (ImWchar letter = ' '; letter <= u'ÿ'; ++letter) {
        letters_.insert(letter);
    }
    add_letters_of("‘’“”…–—›‹•●○▲▼▶◀▾■✓✕≡↵↩→⚠\uFFFD");
}

bool Typefaces::add_letters_of(std::string_view text) {
    const std::size_t known = letters_.size();
    std::string beyond_ascii;
    std::ranges::copy_if(text, std::back_inserter(beyond_ascii),
                         [](char byte) { return (byte & 0x80) != 0; });
    for (const char32_t letter : beyond_ascii.empty() ? U"" : text::decode(beyond_ascii)) {
        if (letter <= IM_UNICODE_CODEPOINT_MAX) {
            letters_.insert(static_cast<ImWchar>(letter));
        }
    }
    return letters_.size() > known;
}

void Typefaces::add_font(ImFontAtlas& atlas, const char* name, float pixels) {
    const FontSet fonts = fonts_like(name);
    std::set<ImWchar> lacking = letters_;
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
        if (std::erase_if(lacking, [&](ImWchar letter) {
                return FcCharSetHasChar(has, letter) == FcTrue && (taken.AddChar(letter), true);
            }) > 0) {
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
}

void Typefaces::load(ImFontAtlas& atlas, float pixels) {
    atlas.Clear();
    ranges_.clear();
    atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
    add_font(atlas, "DejaVu Sans,sans-serif", pixels);
    add_font(atlas, "DejaVu Sans,sans-serif:bold", std::round(pixels * 1.125F));
    add_font(atlas, "DejaVu Sans,sans-serif", std::round(pixels * 0.8F));
}

}  // namespace stanze::editor
