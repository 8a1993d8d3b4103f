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

enum class Fit : std::uint8_t { no, adjectives, noun, whole };

Fit fit_of(const Entity& entity, WordSpan typed);

// 2 for "second" or "2nd", and 0 for a word that is no ordinal.
std::size_t ordinal_of(std::string_view word);
std::string ordinal_word(std::size_t number);

}  // namespace stanze::world
