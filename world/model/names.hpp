#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "world/model/entity.hpp"
#include "world/model/lexicon.hpp"

// These functions turn names into words and compare them as the parser does.
namespace stanze::world {

using WordSpan = std::span<const std::string>;

// Returns its plain words, without a leading article of this language or of English.
Words noun_phrase(std::string_view name, Language language = in_english);
WordSpan without_article(WordSpan words, Language language = in_english);
std::string joined(WordSpan words);

// Commas separate the words of the list.
bool is_among(std::string_view word, std::string_view list);
bool is_preposition(std::string_view word, Language language = in_english);
bool is_word_for_all(std::string_view word, Language language = in_english);

// Returns a Bloom filter of the words.
std::uint64_t word_filter_of(WordSpan words);

// A Fit says how well typed words name an entity. The values go from the worst to the best.
enum class Fit : std::uint8_t { no, adjectives, noun, whole };

constexpr bool is_as_good(Fit fit, Fit other) {
    return index_of(fit) >= index_of(other);
}

Fit fit_of(const Entity& entity, WordSpan typed);

// Returns "second". Past the pack's words it is "12th", which every player may type.
std::string ordinal_word(std::size_t number, Language language = in_english);

// Returns 2 for "page 2", and 0 for other words.
std::size_t page_number_of(WordSpan words, Language language = in_english);

// Returns the known word that this one is most likely a slip for, if any is close.
std::optional<std::string_view> nearest(std::string_view word,
                                        const std::vector<std::string_view>& known);

}  // namespace stanze::world
