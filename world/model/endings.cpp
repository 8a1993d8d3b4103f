#include "world/model/endings.hpp"

#include <algorithm>

#include <unicode/uchar.h>

#include "schema/text/text.hpp"

namespace stanze::world {

std::vector<std::string_view> each_word_of(std::span<const std::string> texts) {
    std::vector<std::string_view> words;
    for (const std::string& several : texts) {
        std::ranges::copy(text::split(several, ' '), std::back_inserter(words));
    }
    std::erase(words, "");
    return words;
}

Spellings spellings_of(std::span<const std::string> texts) {
    Spellings all;
    for (const std::string_view word : each_word_of(texts)) {
        all.emplace(word);
    }
    return all;
}

std::string in_lower_case(std::string_view word) {
    std::string small(word);
    bool is_ascii = true;
    for (char& byte : small) {
        is_ascii = is_ascii && static_cast<unsigned char>(byte) < 0x80;
        byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
    }
    if (is_ascii) {
        return small;
    }
    std::u32string letters = text::decode(small);
    for (char32_t& letter : letters) {
        letter = static_cast<char32_t>(u_tolower(static_cast<UChar32>(letter)));
    }
    std::string lowered = text::encode(letters);
    return lowered.size() == small.size() ? lowered : small;
}

std::string with_ending(std::string_view word, std::string_view from, std::string_view to) {
    const std::size_t stem = word.size() - from.size();
    std::size_t same = 0;
    while (same < from.size() && same < to.size()) {
        const std::size_t bytes = text::first_character(from.substr(same)).second;
        if (from.substr(same, bytes) != to.substr(same, bytes)) {
            break;
        }
        same += bytes;
    }
    std::string changed = std::string(word.substr(0, stem + same)).append(to.substr(same));
    const bool lost_capital = stem + same == 0 && !word.empty() && word != in_lower_case(word);
    return lost_capital ? text::capitalised(std::move(changed)) : changed;
}

EndingRules::EndingRules(std::span<const std::string> rules) {
    for (const std::string_view rule : each_word_of(rules)) {
        const std::size_t slash = std::min(rule.find('/'), rule.size());
        rules_.emplace_back(rule.substr(0, slash),
                            slash == rule.size() ? rule : rule.substr(slash + 1));
    }
    std::ranges::stable_sort(rules_, std::greater{},
                             [](const auto& rule) { return rule.first.size(); });
}

std::string EndingRules::applied_to(std::string_view word) const {
    const std::string small = in_lower_case(word);
    const auto rule =
        std::ranges::find_if(rules_, [&](const auto& any) { return small.ends_with(any.first); });
    return rule == rules_.end() ? std::string(word) : with_ending(word, rule->first, rule->second);
}

}  // namespace stanze::world
