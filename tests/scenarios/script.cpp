#include "tests/scenarios/script.hpp"

#include <span>

#include "schema/text/text.hpp"

namespace stanze::tests {
namespace {

bool fits(std::span<const std::string> expected, std::span<const std::string> read) {
    if (expected.empty()) {
        return read.empty();
    }
    if (expected.front() == "...") {
        return fits(expected.subspan(1), read) ||
               (!read.empty() && fits(expected, read.subspan(1)));
    }
    return !read.empty() && expected.front() == read.front() &&
           fits(expected.subspan(1), read.subspan(1));
}

}  // namespace

std::vector<Step> parse_script(const std::string& text) {
    std::vector<Step> steps;
    int number = 0;
    for (const std::string_view line : text::split(text, '\n')) {
        ++number;
        std::string word(line.substr(0, line.find(' ')));
        std::string rest(text::trimmed(line.substr(word.size())));
        if (word.ends_with('<')) {
            word.pop_back();
            steps.back().expected[word].push_back(rest);
        } else if (!word.empty() && !word.starts_with('#')) {
            steps.push_back({number, word, rest});
        }
    }
    return steps;
}

bool matches(const Lines& expected, const Lines& read) {
    return fits(expected, read);
}

}  // namespace stanze::tests
