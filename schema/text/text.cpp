#include "schema/text/text.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uniset.h>
#include <unicode/utf8.h>

#include "schema/result.hpp"

namespace stanze::text {
namespace {

constexpr char32_t replacement_character = 0xFFFD;
constexpr char32_t byte_order_mark = 0xFEFF;
constexpr std::uint32_t line_separators = U_GC_ZL_MASK | U_GC_ZP_MASK;

bool is_continuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

bool is_printable_ascii(char byte) {
    return byte >= ' ' && byte <= '~';
}

// The categories are a set of ICU's masks, such as U_GC_ZS_MASK.
bool is_in(std::uint32_t categories, char32_t character) {
    return (U_GET_GC_MASK(static_cast<UChar32>(character)) & categories) != 0;
}

template <class Visit>
void for_each_character(std::string_view text, Visit visit) {
    while (!text.empty()) {
        const auto [character, size] = first_character(text);
        visit(character);
        text.remove_prefix(size);
    }
}

void append(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
    } else if (character <= UCHAR_MAX_VALUE) {
        std::array<char, U8_MAX_LENGTH> bytes{};
        std::size_t size = 0;
        U8_APPEND_UNSAFE(bytes, size, character);
        text.append(bytes.data(), size);
    }
}

// ICU would fold away some unassigned code points, and so change names that are stored with one.
std::string normalised(const icu::Normalizer2* (*form)(UErrorCode&), std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    static const icu::UnicodeSet assigned(u"[:^Cn:]", status);
    std::string result;
    icu::StringByteSink sink(&result);
    if (const icu::Normalizer2* normaliser = form(status)) {
        icu::FilteredNormalizer2(*normaliser, assigned)
            .normalizeUTF8(0, text, sink, nullptr, status);
    }
    if (U_FAILURE(status) != 0) {
        throw Failure(std::string("ICU cannot normalise text: ") + u_errorName(status));
    }
    return result;
}

bool is_space(char32_t character) {
    return character < 0x80 ? character == ' ' || character == '\t' || character == '\n'
                            : is_in(U_GC_ZS_MASK, character);
}

bool reorders_text(char32_t character) {
    return (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

}  // namespace

bool is_plain_word(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
}

std::pair<char32_t, std::size_t> first_character(std::string_view text) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    UChar32 character = 0;
    std::size_t size = 0;
    U8_NEXT(bytes, size, text.size(), character);  // NOLINT(bugprone-inc-dec-in-conditions)
    if (character < 0) {
        return {replacement_character, 1};
    }
    return {static_cast<char32_t>(character), size};
}

bool is_zero_width(char32_t character) {
    constexpr char32_t soft_hyphen = 0xAD;
    return character != soft_hyphen &&
           is_in(U_GC_M_MASK | U_GC_CF_MASK | U_GC_CC_MASK | line_separators, character);
}

bool starts_in_lower_case(std::string_view text) {
    return !text.empty() && u_isULowercase(static_cast<UChar32>(first_character(text).first)) != 0;
}

std::string capitalised(std::string text) {
    if (is_plain_word(std::string_view(text).substr(0, 1))) {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    } else if (!text.empty() && static_cast<unsigned char>(text.front()) >= 0x80) {
        const auto [first, size] = first_character(text);
        const auto capital = static_cast<char32_t>(u_totitle(static_cast<UChar32>(first)));
        text.replace(0, size, encode({&capital, 1}));
    }
    return text;
}

std::string printable(std::string_view raw) {
    if (std::ranges::all_of(raw, [](char c) { return is_printable_ascii(c) || c == '\n'; })) {
        return std::string(raw);
    }
    std::string clean;
    clean.reserve(raw.size());
    for_each_character(raw, [&](char32_t character) {
        if (character == '\n' || is_in(line_separators, character)) {
            clean += '\n';
        } else if (character == '\t') {
            clean += ' ';
        } else if (character == 0xFFFE || character == 0xFFFF) {
            append(clean, replacement_character);
        } else if (!is_in(U_GC_CC_MASK, character) && !reorders_text(character) &&
                   character != byte_order_mark) {
            append(clean, character);
        }
    });
    return clean;
}

std::string single_line(std::string_view raw) {
    std::string line;
    bool after_space = false;
    for_each_character(printable(raw), [&](char32_t character) {
        if (is_space(character)) {
            after_space = !line.empty();
            return;
        }
        if (std::exchange(after_space, false)) {
            line += ' ';
        }
        append(line, character);
    });
    return line;
}

std::string folded(std::string_view text) {
    if (std::ranges::all_of(text, is_printable_ascii)) {
        std::string lower(text);
        for (char& c : lower) {
            c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
        }
        return lower;
    }
    return normalised(icu::Normalizer2::getNFKCCasefoldInstance, printable(text));
}

std::string composed(std::string_view text) {
    return normalised(icu::Normalizer2::getNFCInstance, text);
}

std::vector<std::string> words(std::string_view text) {
    if (is_plain_word(text)) {
        return {std::string(text)};
    }
    std::vector<std::string> found;
    std::string word;
    std::size_t size_without_punctuation = 0;
    const auto end_word = [&] {
        if (size_without_punctuation > 0) {
            found.push_back(word.substr(0, size_without_punctuation));
        }
        word.clear();
        size_without_punctuation = 0;
    };
    for_each_character(folded(text), [&](char32_t character) {
        if (is_space(character) || character == '-') {
            end_word();
        } else if (!is_in(U_GC_P_MASK, character)) {
            append(word, character);
            size_without_punctuation = word.size();
        } else if (!word.empty()) {
            append(word, character == U'’' ? U'\'' : character);
        }
    });
    end_word();
    return found;
}

std::vector<std::string> plain_words(std::string_view text) {
    if (std::ranges::all_of(text, is_printable_ascii)) {
        return words(text);
    }
    // Unicode does not count the strokes of these letters as accents.
    constexpr std::u32string_view stroked = U"øłđħı";
    constexpr std::u32string_view unstroked = U"oldhi";
    std::u32string letters = decode(normalised(icu::Normalizer2::getNFDInstance, folded(text)));
    std::erase_if(letters, [](char32_t c) { return c >= 0x300 && c <= 0x36F; });
    for (char32_t& letter : letters) {
        const auto position = stroked.find(letter);
        letter = position == std::u32string_view::npos ? letter : unstroked[position];
    }
    return words(encode(letters));
}

bool has_phrase(const std::vector<std::string>& words, const std::vector<std::string>& phrase) {
    return !std::ranges::search(words, phrase).empty();
}

std::size_t count_characters(std::string_view text) {
    return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, is_continuation));
}

std::u32string decode(std::string_view text) {
    std::u32string characters;
    for_each_character(text, [&](char32_t character) { characters += character; });
    return characters;
}

std::string encode(std::u32string_view characters) {
    std::string text;
    for (const char32_t character : characters) {
        append(text, character);
    }
    return text;
}

std::string_view head(std::string_view text, std::size_t max_bytes) {
    if (text.size() <= max_bytes) {
        return text;
    }
    constexpr std::size_t most_continuations = 3;
    std::size_t size = max_bytes;
    while (size > 0 && max_bytes - size < most_continuations && is_continuation(text[size])) {
        --size;
    }
    return text.substr(0, size);
}

std::vector<std::string_view> pieces(std::string_view text, std::size_t max_bytes) {
    std::vector<std::string_view> found;
    while (!text.empty()) {
        std::string_view piece = head(text, max_bytes);
        if (const auto newline = piece.rfind('\n');
            piece.size() < text.size() && newline != std::string_view::npos) {
            piece = piece.substr(0, newline + 1);
        }
        found.push_back(piece);
        text.remove_prefix(piece.size());
    }
    return found;
}

std::string filled(std::string text, std::string_view blank, const std::string& value) {
    for (auto at = text.find(blank); at != std::string::npos;
         at = text.find(blank, at + value.size())) {
        text.replace(at, blank.size(), value);
    }
    return text;
}

bool matches(const std::vector<std::string>& expected, const std::vector<std::string>& lines) {
    // fits[n] is true if the expected lines so far match the first n lines.
    std::vector<bool> fits(lines.size() + 1);
    fits[0] = true;
    for (const std::string& line : expected) {
        std::vector<bool> next(fits.size());
        for (std::size_t count = 0; count < fits.size(); ++count) {
            next[count] = line == "..." ? fits[count] || (count > 0 && next[count - 1])
                                        : count > 0 && fits[count - 1] && lines[count - 1] == line;
        }
        fits = std::move(next);
    }
    return fits.back();
}

FirstWord first_word(std::string_view line) {
    const std::string_view word = line.substr(0, line.find(' '));
    return {is_plain_word(word) ? std::string(word) : folded(word),
            trimmed(line.substr(word.size()))};
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos;
         end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const auto first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

}  // namespace stanze::text
