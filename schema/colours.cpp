#include "schema/colours.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace stanze {
namespace {

double luminance(RgbColour colour) {
    const auto linear = [](int part) {
        const double share = part / 255.0;
        return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
    };
    return (0.2126 * linear(colour.red)) + (0.7152 * linear(colour.green)) +
           (0.0722 * linear(colour.blue));
}

}  // namespace

std::optional<RgbColour> rgb_of(std::string_view colour) {
    unsigned packed = 0;
    if (colour.size() != 7 || colour.front() != '#' ||
        std::from_chars(colour.begin() + 1, colour.end(), packed, 16).ptr != colour.end()) {
        return std::nullopt;
    }
    return RgbColour{static_cast<int>(packed >> 16U), static_cast<int>((packed >> 8U) & 0xFFU),
                     static_cast<int>(packed & 0xFFU)};
}

double contrast(RgbColour first, RgbColour second) {
    const double one = luminance(first) + 0.05;
    const double other = luminance(second) + 0.05;
    return std::max(one, other) / std::min(one, other);
}

}  // namespace stanze
