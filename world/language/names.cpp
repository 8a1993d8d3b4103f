#include "world/language/names.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "schema/text/text.hpp"

namespace stanze::world {
namespace {

constexpr auto articles =
    std::to_array<std::string_view>({"the", "a", "an", "some", "my", "this", "that"});
constexpr auto ordinals =
    std::to_array<std::string_view>({"first", "second", "third", "fourth", "fifth", "sixth",
                                     "seventh", "eighth", "ninth", "tenth"});

}  // namespace

Words noun_phrase(std::string_view name) {
    const Words words = text::plain_words(name);
    const WordSpan phrase = without_article(words);
    return {phrase.begin(), phrase.end()};
}

WordSpan without_article(WordSpan words) {
    return words.subspan(words.size() > 1 && std::ranges::count(articles, words[0]) > 0 ? 1 : 0);
}

std::string joined(WordSpan words) {
    std::string text;
    for (const std::string& word : words) {
        text += text.empty() ? "" : " ";
        text += word;
    }
    return text;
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

std::string ordinal_word(std::size_t number) {
    return number <= ordinals.size() ? std::string(ordinals.at(number - 1))
                                     : std::to_string(number) + "th";
}

}  // namespace stanze::world
