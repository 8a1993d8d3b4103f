#include "frontends/graphical/media/bidi.hpp"

#include <unicode/ubidi.h>
#include <unicode/unistr.h>

namespace stanze::graphical::bidi {

std::vector<std::uint8_t> levels_of(std::u32string_view text) {
    const std::vector<UChar32> codes(text.begin(), text.end());
    const auto units =
        icu::UnicodeString::fromUTF32(codes.data(), static_cast<std::int32_t>(codes.size()));
    const icu::LocalUBiDiPointer paragraphs(ubidi_open());
    UErrorCode status = U_ZERO_ERROR;
    ubidi_setPara(paragraphs.getAlias(), units.getBuffer(), units.length(), UBIDI_DEFAULT_LTR,
                  nullptr, &status);
    std::vector<std::uint8_t> levels(text.size());
    std::int32_t unit = 0;
    for (std::uint8_t& level : levels) {
        level = ubidi_getLevelAt(paragraphs.getAlias(), unit);
        unit = units.moveIndex32(unit, 1);
    }
    return levels;
}

std::vector<std::int32_t> visual_order(std::span<const std::uint8_t> levels) {
    std::vector<std::int32_t> order(levels.size());
    ubidi_reorderVisual(levels.data(), static_cast<std::int32_t>(levels.size()), order.data());
    return order;
}

}  // namespace stanze::graphical::bidi
