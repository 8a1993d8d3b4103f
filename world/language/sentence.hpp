#pragma once

#include <string_view>
#include <vector>

#include "world/language/names.hpp"

namespace stanze::world {

// A line as plain words, in which "," and "." stand for the punctuation that separates.
struct Sentence {
    explicit Sentence(std::string_view line);

    // The line as it was typed, from the word at this position on.
    std::string_view from(std::size_t position) const;

    std::string_view typed;
    Words words;
    std::vector<std::size_t> offsets;
};

}  // namespace stanze::world
