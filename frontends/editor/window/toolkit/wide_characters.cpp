#include "frontends/editor/window/toolkit/wide_characters.hpp"

#include <algorithm>

#include "schema/text/text.hpp"

namespace stanze::editor::ui {
namespace {

constexpr char32_t first_private = 0xE000;
constexpr char32_t last_private = 0xF8FF;
constexpr char32_t last_of_16_bits = 0xFFFF;

std::u32string escaped;  // The character at position N is written as first_private + N.

bool is_private(char32_t character) {
    return character >= first_private && character <= last_private;
}

}  // namespace

std::string escape_wide(std::string_view text) {
    std::u32string characters = text::decode(text);
    for (char32_t& character : characters) {
        if (character > last_of_16_bits || is_private(character)) {
            const std::size_t number = std::min(escaped.find(character), escaped.size());
            if (number == escaped.size()) {
                escaped += character;
            }
            character = first_private + static_cast<char32_t>(number);
        }
    }
    return text::encode(characters);
}

std::string unescape_wide(std::string_view text) {
    std::u32string characters = text::decode(text);
    for (char32_t& character : characters) {
        if (is_private(character) && character - first_private < escaped.size()) {
            character = escaped[character - first_private];
        }
    }
    return text::encode(characters);
}

}  // namespace stanze::editor::ui
