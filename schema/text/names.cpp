#include "schema/text/names.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/uspoof.h>

#include "schema/limits.hpp"
#include "schema/result.hpp"
#include "schema/text/text.hpp"

namespace stanze {
namespace {

constexpr std::u32string_view joiners = U"-_.";

// The narrator uses these words for people, or they mean something after an "@".
constexpr std::array reserved_names = std::to_array<std::string_view>(
    {narrator_name, "you", "yourself", "me", "myself", "everyone", "everybody", "all", "somebody",
     "nobody", "stanze", "system", "server", "moderator", "who", "help", "quit", "party"});

// Returns the skeleton of Unicode's report on confusable text (UTS 39), less accents and joiners.
std::string skeleton(std::string_view name) {
    UErrorCode status = U_ZERO_ERROR;
    static const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&status));
    icu::UnicodeString shape;
    uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, icu::UnicodeString::fromUTF8(name),
                                    shape, &status);
    if (U_FAILURE(status) != 0) {
        throw Failure(fmt::format("ICU cannot compare names: {}.", u_errorName(status)));
    }
    std::string utf8;
    std::u32string characters = text::decode(shape.toUTF8String(utf8));
    std::erase_if(characters, [](char32_t c) {
        return c == ' ' || joiners.find(c) != std::u32string_view::npos ||
               ublock_getCode(static_cast<UChar32>(c)) == UBLOCK_COMBINING_DIACRITICAL_MARKS;
    });
    return text::encode(characters);
}

// A name has two shapes, since "I" looks like both "i" and "l", which do not look like each other.
std::array<std::string, 2> shapes_of(std::string_view name) {
    return {text::folded(skeleton(text::folded(name))), skeleton(text::folded(skeleton(name)))};
}

bool is_visible_letter_or_digit(char32_t character) {
    const auto c = static_cast<UChar32>(character);
    return u_isalnum(c) != 0 && u_hasBinaryProperty(c, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) == 0;
}

bool fits_in_name(char32_t character) {
    const bool is_mark = (U_GET_GC_MASK(static_cast<UChar32>(character)) & U_GC_M_MASK) != 0;
    return is_visible_letter_or_digit(character) || is_mark ||
           joiners.find(character) != std::u32string_view::npos;
}

bool is_reserved(std::string_view name) {
    static const LookAlikeSet reserved = [] {
        LookAlikeSet names;
        for (const auto word : reserved_names) {
            names.insert(word);
        }
        return names;
    }();
    return reserved.contains(name);
}

}  // namespace

NameFault fault_of_name(std::string_view name) {
    const std::u32string characters = text::decode(name);
    if (characters.size() > limits::name_characters) {
        return NameFault::too_long;
    }
    if (!std::ranges::all_of(characters, fits_in_name) ||
        !std::ranges::any_of(characters, is_visible_letter_or_digit)) {
        return NameFault::not_one_word;
    }
    return is_reserved(name) ? NameFault::reserved : NameFault::none;
}

PlayerLine split_off_player(std::string_view line) {
    const auto mark = line.find('>');
    if (mark == std::string_view::npos || mark == 0 || line.find(' ') < mark) {
        return {"", line};
    }
    return {line.substr(0, mark), text::trimmed(line.substr(mark + 1))};
}

void LookAlikeSet::insert(std::string_view name) {
    for (auto& shape : shapes_of(name)) {
        shapes_.insert(std::move(shape));
    }
}

void LookAlikeSet::erase(std::string_view name) {
    for (const auto& shape : shapes_of(name)) {
        shapes_.extract(shape);
    }
}

bool LookAlikeSet::contains(std::string_view name) const {
    return std::ranges::any_of(shapes_of(name),
                               [this](const auto& shape) { return shapes_.contains(shape); });
}

}  // namespace stanze
