#pragma once

#include <span>
#include <string>
#include <string_view>

namespace stanze::world {

// A direction that every world knows.
struct Direction {
    std::string_view name;
    std::string_view abbreviation;
    std::string_view opposite;
    std::string_view origin;  // After "arrives from", for somebody who comes from this side.
};

// By its name; null for an exit with a name of its own.
const Direction* find_direction(std::string_view name);

// From typed words, however they were spaced or hyphenated.
const Direction* find_direction(std::span<const std::string> words);

// "N-E" is "northeast", and "Trap Door" is "trap door".
std::string canonical_direction(std::string_view typed);

}  // namespace stanze::world
