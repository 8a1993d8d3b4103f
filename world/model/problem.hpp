#pragma once

#include <compare>
#include <cstddef>
#include <string>
#include <string_view>

namespace stanze::world {

struct SourcePosition {
    std::size_t line = 1;
    std::size_t column = 1;

    auto operator<=>(const SourcePosition&) const = default;
};

// A Problem is a fault or a warning at one position in a world file.
struct Problem {
    SourcePosition place;
    std::string message;

    auto operator<=>(const Problem&) const = default;

    // Writes it as compilers do, so that editors can jump there.
    std::string to_string(std::string_view file) const;
};

}  // namespace stanze::world
