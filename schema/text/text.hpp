#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace stanze::text {

// Valid UTF-8 that is safe in XML and on a terminal: no control character but the newline, and
// nothing that reorders the text around it. Broken bytes become U+FFFD.
std::string printable(std::string_view raw);

// Printable, trimmed, and with each run of white space or line breaks as one space.
std::string single_line(std::string_view raw);

// The form in which typed words are compared: no case, and no compatibility variants.
std::string folded(std::string_view text);

// The folded words of a text, without the punctuation around them.
std::vector<std::string> words(std::string_view text);

// The same without accents, which many keyboards lack.
std::vector<std::string> plain_words(std::string_view text);

// Only the letters a to z, which is most of what is typed, and which neither of those would change.
bool is_plain_word(std::string_view text);
bool is_accent(char32_t character);  // Or anything else that takes no room of its own.
bool starts_in_lower_case(std::string_view text);
bool has_phrase(const std::vector<std::string>& words, const std::vector<std::string>& phrase);

std::string capitalised(std::string text);  // If it starts with one of a to z.

std::size_t count_characters(std::string_view text);
std::u32string decode(std::string_view text);
std::string encode(std::u32string_view characters);

// The longest start of the text that fits, cut between characters.
std::string_view head(std::string_view text, std::size_t max_bytes);

// Pieces that fit and add up to the text, cut after a newline where there is one.
std::vector<std::string_view> pieces(std::string_view text, std::size_t max_bytes);

// An author's text, with each such blank, as "{name}", filled in.
std::string filled(std::string text, std::string_view blank, const std::string& value);

// Whether the lines are those expected, among which "..." stands for any number.
bool matches(const std::vector<std::string>& expected, const std::vector<std::string>& lines);

// A line's first word, folded, and what follows it, trimmed.
struct Headed {
    std::string word;
    std::string_view rest;
};
Headed first_word(std::string_view line);

std::vector<std::string_view> split(std::string_view text, char separator);
std::string_view trimmed(std::string_view text);

}  // namespace stanze::text
