#include "world/language/sentence.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "schema/text/text.hpp"

namespace stanze::world {
namespace {

// What each mark stands for.
constexpr auto marks = std::to_array<std::pair<std::string_view, std::string_view>>({{" ", ""},
                                                                                     {",", ","},
                                                                                     {"，", ","},
                                                                                     {"、", ","},
                                                                                     {".", "."},
                                                                                     {";", "."},
                                                                                     {"!", "."},
                                                                                     {"?", "."},
                                                                                     {"。", "."}});

bool is_title(const std::string& word) {
    return word == "mr" || word == "mrs" || word == "ms" || word == "dr" || word == "prof";
}

}  // namespace

Sentence::Sentence(std::string_view line) : typed(line) {
    constexpr std::size_t usual_words = 6;
    words.reserve(usual_words);
    offsets.reserve(usual_words);
    std::size_t start = 0;
    const auto add_words = [&](std::size_t end) {
        if (const auto piece = line.substr(start, end - start); text::is_plain_word(piece)) {
            words.emplace_back(piece);
        } else {
            std::ranges::copy(text::plain_words(piece), std::back_inserter(words));
        }
        offsets.resize(words.size(), start);
    };
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] >= 'a' && line[at] <= 'z') {
            continue;
        }
        const auto* mark = std::ranges::find_if(marks, [&](const auto& entry) {
            return entry.first.front() == line[at] && line.substr(at).starts_with(entry.first);
        });
        if (mark == marks.end()) {
            continue;
        }
        add_words(at);
        start = at + mark->first.size();
        if (!mark->second.empty() && !words.empty() && words.back() != mark->second &&
            !is_title(words.back())) {
            words.emplace_back(mark->second);
            offsets.push_back(at);
        }
    }
    add_words(line.size());
}

std::string_view Sentence::from(std::size_t position) const {
    return position < offsets.size() ? typed.substr(offsets[position]) : "";
}

}  // namespace stanze::world
