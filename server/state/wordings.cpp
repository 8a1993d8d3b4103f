#include "server/state/wordings.hpp"

#include <algorithm>

namespace stanze::server {
namespace {

// English comes first. Each other wording follows this mark, its language's code and a space.
constexpr char wording_mark = '\x1F';

std::string_view up_to_next_wording(std::string_view text) {
    return text.substr(0, text.find(wording_mark));
}

}  // namespace

void add_wording(std::string& wordings, Language language, std::string_view text) {
    if (text.empty()) {
        return;
    }
    if (text.find(wording_mark) != std::string_view::npos) {
        std::string clean(text);
        std::ranges::replace(clean, wording_mark, ' ');
        add_wording(wordings, language, clean);
    } else if (language == in_english) {
        wordings.insert(0, text);
    } else {
        (((wordings += wording_mark) += language.code()) += ' ') += text;
    }
}

std::optional<std::string_view> wording_in(std::string_view wordings, Language language) {
    if (language == in_english) {
        const std::string_view english = up_to_next_wording(wordings);
        return english.empty() ? std::nullopt : std::optional(english);
    }
    const std::string heading = wording_mark + language.code() + ' ';
    const std::size_t start = wordings.find(heading);
    if (start == std::string_view::npos) {
        return std::nullopt;
    }
    return up_to_next_wording(wordings.substr(start + heading.size()));
}

std::string best_wording(std::string_view wordings, Language language) {
    const std::size_t first = wordings.starts_with(wording_mark) ? wordings.find(' ') + 1 : 0;
    return std::string(
        wording_in(wordings, language).value_or(up_to_next_wording(wordings.substr(first))));
}

}  // namespace stanze::server
