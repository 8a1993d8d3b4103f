#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "world/model/entity.hpp"

// These functions turn names into words and compare them as the parser does.
namespace stanze::world {

using WordSpan = std::span<const std::string>;

// Returns its plain words, without a leading article.
Words noun_phrase(std::string_view name);
WordSpan without_article(WordSpan words);
std::string joined(WordSpan words);

// Commas separate the words of the list.
bool is_among(std::string_view word, std::string_view list);
bool is_preposition(std::string_view word);
bool is_word_for_all(std::string_view word);

// The parser gives such a word a meaning of its own, as it does "the", "it", "then" and "with".
bool is_grammar(std::string_view word);

// Returns what the word would be the plural of, by each regular pattern that fits.
Words singulars_of(std::string_view word);

// Returns a Bloom filter of the words.
std::uint64_t word_filter_of(WordSpan words);

// A Fit says how well typed words name an entity. The values go from the worst to the best.
enum class Fit : std::uint8_t { no, adjectives, noun, whole };

constexpr bool is_as_good(Fit fit, Fit other) {
    return index_of(fit) >= index_of(other);
}

Fit fit_of(const Entity& entity, WordSpan typed);

// Returns 2 for "second" or "2nd", and 0 for a word that is no ordinal.
std::size_t ordinal_of(std::string_view word);
std::string ordinal_word(std::size_t number);

// Returns 2 for "page 2", and 0 for other words.
std::size_t page_number_of(WordSpan words);

// Returns the known word that this one is most likely a slip for, if any is close.
std::optional<std::string_view> nearest(std::string_view word,
                                        const std::vector<std::string_view>& known);

}  // namespace stanze::world
