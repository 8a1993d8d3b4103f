#pragma once

#include <span>
#include <string>
#include <string_view>

namespace stanze::world {

// A Direction is one of the exit names that every world knows.
struct Direction {
    std::string_view name;
    std::string_view abbreviation;
    std::string_view opposite;
    std::string_view origin;  // It follows "arrives from", for one who comes from this side.
};

// Returns null for an exit with a name of its own.
const Direction* find_direction(std::string_view name);

// Finds it in typed words, however they were spaced or hyphenated.
const Direction* find_direction(std::span<const std::string> words);

// "N-E" is "northeast", and "Trap Door" is "trap door".
std::string canonical_direction(std::string_view typed);

}  // namespace stanze::world
