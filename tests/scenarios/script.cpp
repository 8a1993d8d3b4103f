#include "tests/scenarios/script.hpp"

#include "schema/text/text.hpp"

namespace stanze::tests {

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

}  // namespace stanze::tests
