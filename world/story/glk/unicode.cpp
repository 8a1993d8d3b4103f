#include "world/story/glk/unicode.hpp"

#include <unicode/locid.h>
#include <unicode/normalizer2.h>
#include <unicode/stringoptions.h>
#include <unicode/unistr.h>

namespace stanze::story::glk {
namespace {

constexpr char32_t replacement = 0xFFFD;
constexpr Word case_distance = 'a' - 'A';

icu::UnicodeString to_icu(std::u32string_view text) {
    return icu::UnicodeString::fromUTF32(reinterpret_cast<const UChar32*>(text.data()),
                                         static_cast<std::int32_t>(text.size()));
}

std::u32string from_icu(const icu::UnicodeString& text) {
    std::u32string characters(static_cast<std::size_t>(text.countChar32()), 0);
    UErrorCode status = U_ZERO_ERROR;
    text.toUTF32(reinterpret_cast<UChar32*>(characters.data()),
                 static_cast<std::int32_t>(characters.size()), status);
    return characters;
}

std::u32string normalised(std::u32string_view text, const char* form, UNormalization2Mode mode) {
    UErrorCode status = U_ZERO_ERROR;
    return from_icu(icu::Normalizer2::getInstance(nullptr, form, mode, status)
                        ->normalize(to_icu(text), status));
}

bool is_latin1_capital(Word character) {
    constexpr Word times_sign = 0xD7;
    return (character >= 'A' && character <= 'Z') ||
           (character >= 0xC0 && character <= 0xDE && character != times_sign);
}

}  // namespace

char32_t as_scalar(char32_t character) {
    return character <= 0x10FFFF && !U_IS_SURROGATE(character) ? character : replacement;
}

bool is_printable(char32_t character) {
    return character >= ' ' && (character < 0x7F || character >= 0xA0) &&
           as_scalar(character) == character;
}

Word latin1_lower_case(Word character) {
    return is_latin1_capital(character) ? character + case_distance : character;
}

Word latin1_upper_case(Word character) {
    return is_latin1_capital(character - case_distance) ? character - case_distance : character;
}

std::u32string lower_case(std::u32string_view text) {
    return from_icu(to_icu(text).toLower(icu::Locale::getRoot()));
}

std::u32string upper_case(std::u32string_view text) {
    return from_icu(to_icu(text).toUpper(icu::Locale::getRoot()));
}

std::u32string title_case(std::u32string_view text, bool lowers_the_rest) {
    return from_icu(to_icu(text).toTitle(nullptr, icu::Locale::getRoot(),
                                         U_TITLECASE_WHOLE_STRING |
                                             U_TITLECASE_NO_BREAK_ADJUSTMENT |
                                             (lowers_the_rest ? 0U : U_TITLECASE_NO_LOWERCASE)));
}

std::u32string decomposed(std::u32string_view text) {
    return normalised(text, "nfc", UNORM2_DECOMPOSE);
}

std::u32string composed(std::u32string_view text) {
    return normalised(text, "nfc", UNORM2_COMPOSE);
}

std::u32string compatible(std::u32string_view text) {
    return normalised(text, "nfkc", UNORM2_COMPOSE);
}

}  // namespace stanze::story::glk
