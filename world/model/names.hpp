#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "world/model/entity.hpp"

// Names as the parser compares them.
namespace stanze::world {

using WordSpan = std::span<const std::string>;

// Its plain words, without a leading article.
Words noun_phrase(std::string_view name);
WordSpan without_article(WordSpan words);
std::string joined(WordSpan words);

// Commas separate the words of the list.
bool is_among(std::string_view word, std::string_view list);
bool is_preposition(std::string_view word);
bool is_word_for_all(std::string_view word);

// Whether the parser gives it a meaning of its own, as it does "the", "it", "then" and "with".
bool is_grammar(std::string_view word);

// What the word would be the plural of, by each regular pattern that fits.
Words singulars_of(std::string_view word);

// A Bloom filter of the words.
std::uint64_t word_filter_of(WordSpan words);

enum class Fit : std::uint8_t { no, adjectives, noun, whole };

constexpr bool is_as_good(Fit fit, Fit other) {
    return index_of(fit) >= index_of(other);
}

Fit fit_of(const Entity& entity, WordSpan typed);

// 2 for "second" or "2nd", and 0 for a word that is no ordinal.
std::size_t ordinal_of(std::string_view word);
std::string ordinal_word(std::size_t number);

// 2 for "page 2", and 0 for other words.
std::size_t page_number_of(WordSpan words);

}  // namespace stanze::world
