#include "world/story/zcode/zscii.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "world/story/glk/keys.hpp"
#include "world/story/glk/unicode.hpp"

namespace stanze::story::zcode {
namespace {

// These codes stand for the story's own choice of characters, or else for the usual ones.
constexpr Word first_extra = 155;
constexpr Word most_extras = 97;
constexpr std::u32string_view usual_extras =
    U"äöüÄÖÜß»«ëïÿËÏáéíóúýÁÉÍÓÚÝàèìòùÀÈÌÒÙâêîôûÂÊÎÔÛåÅøØãñõÃÑÕæÆçÇþðÞÐ£œŒ¡¿";

constexpr Word sentence_space = 11;
constexpr Word first_function_key = 133;

constexpr auto key_codes = std::to_array<std::pair<Word, Value>>({
    {glk::keys::backspace, 8},
    {glk::keys::enter, zscii_newline},
    {glk::keys::escape, 27},
    {glk::keys::up, 129},
    {glk::keys::down, 130},
    {glk::keys::left, 131},
    {glk::keys::right, 132},
});

bool is_ascii(Word character) {
    return character >= ' ' && character <= '~';
}

}  // namespace

char as_zscii(Word code) {
    return code <= 0xFF ? static_cast<char>(code) : '?';
}

CharacterSet::CharacterSet(const Memory& memory, const Header& header)
    : memory_(memory), table_(header.unicode_table) {}

std::u32string CharacterSet::to_unicode(std::string_view zscii) const {
    std::u32string text;
    text.reserve(zscii.size());
    for (const unsigned char code : zscii) {
        if (code != 0) {
            text += character_of(code);
        }
    }
    return text;
}

Zscii CharacterSet::to_zscii(std::u32string_view text) const {
    Zscii zscii;
    for (const char32_t character : text) {
        zscii += find(character).value_or('?');
    }
    return zscii;
}

std::optional<char> CharacterSet::find(char32_t character) const {
    if (is_ascii(character)) {
        return static_cast<char>(character);
    }
    for (Word index = 0, count = extra_count(); index < count; ++index) {
        if (extra(index) == character) {
            return static_cast<char>(first_extra + index);
        }
    }
    return std::nullopt;
}

Value CharacterSet::code_of_key(Word key) const {
    for (const auto& [special, code] : key_codes) {
        if (special == key) {
            return code;
        }
    }
    if (key >= glk::keys::f12 && key <= glk::keys::f1) {
        return static_cast<Value>(first_function_key + (glk::keys::f1 - key));
    }
    return static_cast<unsigned char>(find(key).value_or('?'));
}

char32_t CharacterSet::character_of(Word code) const {
    if (is_ascii(code)) {
        return code;
    }
    if (code == zscii_newline || code == '\n') {
        return '\n';
    }
    if (code == '\t' || code == sentence_space) {
        return ' ';
    }
    const bool is_extra = code >= first_extra && code - first_extra < extra_count();
    return is_extra && glk::is_printable(extra(code - first_extra)) ? extra(code - first_extra)
                                                                    : '?';
}

// A story's table starts with a byte that counts its entries.
Word CharacterSet::extra_count() const {
    return table_ == 0 ? static_cast<Word>(usual_extras.size())
                       : std::min(memory_.read<1>(table_), most_extras);
}

char32_t CharacterSet::extra(Word index) const {
    return table_ == 0 ? usual_extras[index] : memory_.read<2>(table_ + 1 + (index * value_bytes));
}

}  // namespace stanze::story::zcode
