#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

// These functions apply Unicode's bidirectional algorithm, for text such as Hebrew among Latin.
namespace stanze::graphical::bidi {

// Returns a level for each character. At an odd level, text runs from right to left.
std::vector<std::uint8_t> levels_of(std::u32string_view text);

// Returns the positions in a line with these levels, from left to right.
std::vector<std::int32_t> visual_order(std::span<const std::uint8_t> levels);

}  // namespace stanze::graphical::bidi
