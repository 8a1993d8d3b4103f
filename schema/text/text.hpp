#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// These functions clean, compare and cut UTF-8 text. They read a broken byte as U+FFFD.
namespace stanze::text {

// Returns valid UTF-8 that is safe in XML and on a terminal. It has no control character but the
// newline, and nothing that reorders the text around it.
std::string printable(std::string_view raw);

// Returns printable, trimmed text, with each run of white space or line breaks as one space.
std::string single_line(std::string_view raw);

// Returns the form in which typed words are compared, which has no case and no compatibility
// variants. Stored names are in this form, so it must not change.
std::string folded(std::string_view text);
std::string composed(std::string_view text);  // The result is in Unicode's form NFC.

// Both return the folded words of a text, without the punctuation around them. The second also
// drops accents, which many keyboards lack.
std::vector<std::string> words(std::string_view text);
std::vector<std::string> plain_words(std::string_view text);

// A plain word has only the letters a to z, so it needs no folding. Most typed words are plain.
bool is_plain_word(std::string_view text);
bool is_zero_width(char32_t character);
bool starts_in_lower_case(std::string_view text);
bool has_phrase(const std::vector<std::string>& words, const std::vector<std::string>& phrase);
std::string capitalised(std::string text);

// Returns the first character of a text that is not empty, and how many bytes it takes.
std::pair<char32_t, std::size_t> first_character(std::string_view text);
std::size_t count_characters(std::string_view text);
std::u32string decode(std::string_view text);
std::string encode(std::u32string_view characters);

// Returns the longest start of the text that fits, cut between characters.
std::string_view head(std::string_view text, std::size_t max_bytes);

// Cuts the text into pieces that fit, after a newline where there is one. Nothing is left out.
std::vector<std::string_view> pieces(std::string_view text, std::size_t max_bytes);

// Replaces each occurrence of a blank, such as "{name}", with the value.
std::string filled(std::string text, std::string_view blank, const std::string& value);

// Compares lines with the expected ones, among which "..." stands for any number of lines.
bool matches(const std::vector<std::string>& expected, const std::vector<std::string>& lines);

// This is a line's first word, folded, and what follows it, trimmed.
struct FirstWord {
    std::string word;
    std::string_view rest;
};
FirstWord first_word(std::string_view line);

std::vector<std::string_view> split(std::string_view text, char separator);
std::string_view trimmed(std::string_view text);

// fmt::join does the same, but takes about a second to compile in each file that uses it.
std::string join(const auto& parts, std::string_view separator) {
    std::string joined;
    for (std::string_view before; const auto& part : parts) {
        joined.append(before).append(part);
        before = separator;
    }
    return joined;
}

}  // namespace stanze::text
