#include "frontends/editor/window/toolkit/stand_ins.hpp"

#include <algorithm>

#include "schema/text/text.hpp"

namespace stanze::editor::ui {
namespace {

constexpr char32_t first_private = 0xE000;
constexpr char32_t last_private = 0xF8FF;
constexpr char32_t last_of_16_bits = 0xFFFF;

std::u32string& stood_for() {
    static std::u32string characters;
    return characters;
}

bool is_private(char32_t character) {
    return character >= first_private && character <= last_private;
}

}  // namespace

std::string with_stand_ins(std::string_view text) {
    std::u32string characters = text::decode(text);
    for (char32_t& character : characters) {
        if (character > last_of_16_bits || is_private(character)) {
            const std::size_t number = std::min(stood_for().find(character), stood_for().size());
            if (number == stood_for().size()) {
                stood_for() += character;
            }
            character = first_private + static_cast<char32_t>(number);
        }
    }
    return text::encode(characters);
}

std::string without_stand_ins(std::string_view text) {
    std::u32string characters = text::decode(text);
    for (char32_t& character : characters) {
        if (is_private(character) && character - first_private < stood_for().size()) {
            character = stood_for()[character - first_private];
        }
    }
    return text::encode(characters);
}

}  // namespace stanze::editor::ui
