#pragma once

#include <string>
#include <string_view>

#include "world/story/base/bytes.hpp"

// These give stories the cases and normal forms that the Glk specification asks for.
namespace stanze::story::glk {

inline char32_t as_latin1(char32_t character) {
    return character > 0xFF ? '?' : character;
}

// A story can print any number; one that is no character becomes U+FFFD.
char32_t as_scalar(char32_t character);
bool is_printable(char32_t character);  // A control character is not.

Word latin1_lower_case(Word character);
Word latin1_upper_case(Word character);

std::u32string lower_case(std::u32string_view text);
std::u32string upper_case(std::u32string_view text);
std::u32string title_case(std::u32string_view text, bool lowers_the_rest);
std::u32string decomposed(std::u32string_view text);
std::u32string composed(std::u32string_view text);
std::u32string compatible(std::u32string_view text);  // This form is NFKC.

}  // namespace stanze::story::glk
