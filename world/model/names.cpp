#include "world/model/names.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "schema/text/text.hpp"

namespace stanze::world {
namespace {

constexpr auto articles =
    std::to_array<std::string_view>({"the", "a", "an", "some", "my", "this", "that"});
constexpr auto ordinals =
    std::to_array<std::string_view>({"first", "second", "third", "fourth", "fifth", "sixth",
                                     "seventh", "eighth", "ninth", "tenth"});

constexpr auto prepositions = std::to_array<std::string_view>(
    {"on", "onto", "to", "with", "using", "in", "into", "inside", "at", "from", "off", "for",
     "under", "over", "about", "against", "through"});

constexpr auto other_grammar = std::to_array<std::string_view>(
    {"and", "then", "but", "except", "of", "please", "it", "them", "him", "her", "me", "myself",
     "self", "room", "here", "around", "away", "back"});

constexpr std::size_t longest_word_bytes = 64;

// Counts the letters that must be added, removed, replaced or swapped with their neighbour.
std::size_t slips_between(const std::u32string& from, const std::u32string& to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> two_above = row;
    for (std::size_t i = 1; i <= from.size(); ++i) {
        std::swap(two_above, above);
        std::swap(above, row);
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            row[j] = std::min(
                {above[j] + 1, row[j - 1] + 1, above[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                row[j] = std::min(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return row.back();
}

}  // namespace

bool is_among(std::string_view word, std::string_view list) {
    return std::ranges::count(text::split(list, ','), word) > 0;
}

bool is_preposition(std::string_view word) {
    return std::ranges::count(prepositions, word) > 0;
}

bool is_word_for_all(std::string_view word) {
    return word == "all" || word == "everything" || word == "every" || word == "both";
}

bool is_grammar(std::string_view word) {
    return is_preposition(word) || is_word_for_all(word) || ordinal_of(word) > 0 ||
           std::ranges::count(articles, word) > 0 || std::ranges::count(other_grammar, word) > 0;
}

Words singulars_of(std::string_view word) {
    constexpr auto endings = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}, {"ves", "fe"}, {"men", "man"}});
    Words singulars;
    for (const auto& [plural, singular] : endings) {
        if (word.size() > plural.size() && word.ends_with(plural)) {
            singulars.emplace_back(word.substr(0, word.size() - plural.size())).append(singular);
        }
    }
    return singulars;
}

std::uint64_t word_filter_of(WordSpan words) {
    constexpr std::size_t bits = 64;
    std::uint64_t filter = 0;
    for (const std::string& word : words) {
        const std::size_t hash = std::hash<std::string>{}(word);
        filter |= (std::uint64_t{1} << (hash % bits)) | (std::uint64_t{1} << (hash / bits % bits));
    }
    return filter;
}

Words noun_phrase(std::string_view name) {
    const Words words = text::plain_words(name);
    const WordSpan phrase = without_article(words);
    return {phrase.begin(), phrase.end()};
}

WordSpan without_article(WordSpan words) {
    return words.subspan(words.size() > 1 && std::ranges::count(articles, words[0]) > 0 ? 1 : 0);
}

std::string joined(WordSpan words) {
    return text::join(words, " ");
}

Fit fit_of(const Entity& entity, WordSpan typed) {
    const auto any_phrase = [&](auto holds) { return std::ranges::any_of(entity.phrases, holds); };
    const bool knows_all = std::ranges::all_of(typed, [&](const std::string& word) {
        return any_phrase(
            [&](const Words& own) { return std::ranges::find(own, word) != own.end(); });
    });
    if (!knows_all || typed.empty()) {
        return Fit::no;
    }
    if (any_phrase([&](const Words& own) { return std::ranges::equal(own, typed); })) {
        return Fit::whole;
    }
    // The noun of "pot of glue" is "pot" as much as "glue".
    const auto has_noun = [&](const Words& own) {
        const auto of = std::ranges::find(own, "of");
        return !own.empty() &&
               (own.back() == typed.back() || (of != own.begin() && *(of - 1) == typed.back()));
    };
    return any_phrase(has_noun) ? Fit::noun : Fit::adjectives;
}

std::size_t ordinal_of(std::string_view word) {
    if (const auto* known = std::ranges::find(ordinals, word); known != ordinals.end()) {
        return static_cast<std::size_t>(known - ordinals.begin()) + 1;
    }
    std::size_t number = 0;
    const std::string_view ending(std::from_chars(word.begin(), word.end(), number).ptr,
                                  word.end());
    return ending == "st" || ending == "nd" || ending == "rd" || ending == "th" ? number : 0;
}

std::size_t page_number_of(WordSpan words) {
    std::uint32_t number = 0;
    if (words.size() == 2 && words[0] == "page") {
        std::from_chars(words[1].data(), words[1].data() + words[1].size(), number);
    }
    return number;
}

std::string ordinal_word(std::size_t number) {
    return number <= ordinals.size() ? std::string(ordinals.at(number - 1))
                                     : std::to_string(number) + "th";
}

std::optional<std::string_view> nearest(std::string_view word,
                                        const std::vector<std::string_view>& known) {
    if (word.size() > longest_word_bytes) {
        return std::nullopt;
    }
    const std::u32string letters = text::decode(text::folded(word));
    std::size_t fewest = std::min<std::size_t>(letters.size() / 3, 2) + 1;
    std::optional<std::string_view> best;
    for (const std::string_view candidate : known) {
        if (candidate.size() > longest_word_bytes) {
            continue;
        }
        const std::u32string other = text::decode(text::folded(candidate));
        if (static_cast<std::size_t>(std::abs(std::ssize(other) - std::ssize(letters))) >= fewest) {
            continue;
        }
        if (const std::size_t slips = slips_between(letters, other); slips < fewest) {
            fewest = slips;
            best = candidate;
        }
    }
    return best;
}

}  // namespace stanze::world
