#include "world/model/names.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "schema/language/pack.hpp"
#include "schema/text/text.hpp"

namespace stanze::world {
namespace {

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

bool is_preposition(std::string_view word, Language language) {
    return lexicon_of(language).is(word, WordClass::preposition);
}

bool is_word_for_all(std::string_view word, Language language) {
    const Tongues tongues(language);
    return tongues.is(word, WordClass::all) || tongues.is(word, WordClass::every);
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

Words noun_phrase(std::string_view name, Language language) {
    const Words words = text::plain_words(name);
    const WordSpan phrase = without_article(words, language);
    return {phrase.begin(), phrase.end()};
}

WordSpan without_article(WordSpan words, Language language) {
    return words.size() > 1 ? Tongues(language).without_article(words) : words;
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
    // The noun of "pot of glue" is "pot" as much as "glue". In "llave oxidada" it comes first.
    const Lexicon& lexicon = lexicon_of(entity.language);
    const std::string& noun = lexicon.puts_nouns_first() ? typed.front() : typed.back();
    const auto has_noun = [&](const Words& own) {
        const auto word = std::ranges::find(own, noun);
        if (word == own.end() ||
            word == own.begin() + (lexicon.puts_nouns_first() ? 0 : std::ssize(own) - 1)) {
            return word != own.end();
        }
        if (lexicon.puts_nouns_first()) {
            return entity.kind == Kind::character && word + 1 == own.end();  // "señora Dumble"
        }
        return own.back() == noun || lexicon.is(*(word + 1), WordClass::of);
    };
    return any_phrase(has_noun) ? Fit::noun : Fit::adjectives;
}

std::size_t page_number_of(WordSpan words, Language language) {
    std::uint32_t number = 0;
    if (words.size() == 2 && Tongues(language).is(words[0], WordClass::page)) {
        std::from_chars(words[1].data(), words[1].data() + words[1].size(), number);
    }
    return number;
}

std::string ordinal_word(std::size_t number, Language language) {
    const std::string& word = language.pack().table("ordinals").first(std::to_string(number));
    return word.empty() ? std::to_string(number) + "th" : word;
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
