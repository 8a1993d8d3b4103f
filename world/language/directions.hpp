#pragma once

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

// However it is spaced, hyphenated or capitalised; null for any other word.
const Direction* find_direction(std::string_view typed);

// "N-E" is "northeast", and "Trap Door" is "trap door".
std::string canonical_direction(std::string_view typed);

}  // namespace stanze::world
