#pragma once

#include <span>
#include <string>
#include <string_view>

#include "schema/language/language.hpp"

namespace stanze::world {

// A Direction is one of the exit names that every world knows. These are its ids.
struct Direction {
    std::string_view name;
    std::string_view abbreviation;
    std::string_view opposite;
};

// Takes an id, and returns null for an exit with a name of its own.
const Direction* find_direction(std::string_view name);

// Finds it in typed words, however they were spaced or hyphenated.
const Direction* find_direction(std::span<const std::string> words, Language language = in_english);

// Returns an exit's id. "N-E" is "northeast", "Trap Door" is "trap door", and "Norte" is "norte".
std::string canonical_direction(std::string_view typed);

// Returns the direction that an author means by an exit's name, in this language or in English.
const Direction* compass_of(std::string_view name, Language language);

const std::string& name_of(const Direction& direction, Language language);  // "north", "norte"
// It follows "arrives from", for one who comes from this side: "the north", "el norte".
const std::string& origin_of(const Direction& direction, Language language);
// It follows "leaves": "north", "hacia el norte".
const std::string& heading_of(const Direction& direction, Language language);

}  // namespace stanze::world
