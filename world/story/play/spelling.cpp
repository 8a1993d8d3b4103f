#include "world/story/play/spelling.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "schema/text/text.hpp"
#include "world/story/glk/unicode.hpp"

namespace stanze::story {
namespace {

// Unicode's own compatibility forms leave these alone.
constexpr auto stand_ins = std::to_array<std::pair<std::u32string_view, std::u32string_view>>({
    {U"‘’‚‛‹›′ʼ´", U"'"},
    {U"“”„‟«»″", U"\""},
    {U"‐‑‒–—―−", U"-"},
    {U"\u00A0", U" "},
    {U"\u00AD\u200B\u200E\u200F\u2060\uFE0E\uFE0F", U""},
});

}  // namespace

std::u32string plainly_spelled(std::string_view line) {
    std::u32string plain;
    for (const char32_t character : text::decode(line)) {
        const auto* known = std::ranges::find_if(stand_ins, [&](const auto& entry) {
            return entry.first.find(character) != std::u32string_view::npos;
        });
        if (known != stand_ins.end()) {
            plain += known->second;
        } else if (character == glk::as_latin1(character)) {
            plain += character;  // A story's words may have such letters as º and µ.
        } else {
            plain += glk::compatible({&character, 1});
        }
    }
    return glk::composed(plain);
}

}  // namespace stanze::story
