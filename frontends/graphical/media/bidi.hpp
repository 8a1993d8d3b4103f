#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

// Unicode's bidirectional algorithm, for text that mixes scripts such as Hebrew and Latin.
namespace stanze::graphical::bidi {

// One for each character. At an odd level, text runs from right to left.
std::vector<std::uint8_t> levels_of(std::u32string_view text);

// The positions in a line with these levels, from left to right.
std::vector<std::int32_t> visual_order(std::span<const std::uint8_t> levels);

}  // namespace stanze::graphical::bidi
