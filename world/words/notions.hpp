#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "world/words/idiom.hpp"

namespace stanze::world {

// A Notion is a word that says something of what a sentence is about.
struct Notion {
    std::size_t position = 0;
    bool is_telling = false;  // "Get" and "where" say less than "paddle" does.
    bool is_in_phrase = false;
    Words stems;
    // These are the rows of the packs' table "near_words" that have it, or a phrase around it.
    std::vector<const void*> meanings;

    bool has_stem_of(const Notion& other) const;
    // "Begin" is akin to "starting", and the words of "run away" are akin to "leave".
    bool is_akin_to(const Notion& other) const;
};

std::vector<Notion> notions_in(const Idiom& idiom, WordSpan words);

// Says whether the two say the same, in words that are akin and in the same order.
bool are_akin(const Idiom& idiom, WordSpan one, WordSpan other);

}  // namespace stanze::world
