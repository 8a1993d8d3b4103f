#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

// These are the tools for looking words up in a pack's grammar, and for changing their endings.
namespace stanze::world {

struct SpellingHash {
    using is_transparent = void;
    std::size_t operator()(std::string_view word) const {
        return std::hash<std::string_view>{}(word);
    }
};
template <class Value>
using BySpelling = std::unordered_map<std::string, Value, SpellingHash, std::equal_to<>>;
using Spellings = std::unordered_set<std::string, SpellingHash, std::equal_to<>>;

template <class Value>
const Value* entry_for(const BySpelling<Value>& entries, std::string_view word) {
    const auto found = entries.find(word);
    return found == entries.end() ? nullptr : &found->second;
}

// A pack may write several words in one text, with spaces between them.
std::vector<std::string_view> each_word_of(std::span<const std::string> texts);
Spellings spellings_of(std::span<const std::string> texts);

// Unlike folding, this keeps every letter, and so the length.
std::string in_lower_case(std::string_view word);

// Returns the word with one ending in place of another. A capital stays where it was.
std::string with_ending(std::string_view word, std::string_view from, std::string_view to);

// Each rule is written as "y/ies". The one with the longest ending that a word has is applied.
class EndingRules {
public:
    EndingRules() = default;
    explicit EndingRules(std::span<const std::string> rules);

    bool empty() const { return rules_.empty(); }
    std::string applied_to(std::string_view word) const;

private:
    std::vector<std::pair<std::string, std::string>> rules_;
};

}  // namespace stanze::world
