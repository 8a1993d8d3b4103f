#pragma once

#include <optional>
#include <string_view>

namespace stanze {

struct RgbColour {
    int red = 0;
    int green = 0;
    int blue = 0;
};

// Reads "#rrggbb".
std::optional<RgbColour> rgb_of(std::string_view colour);

// Returns the ratio that WCAG defines, from 1 to 21.
double contrast(RgbColour first, RgbColour second);

}  // namespace stanze
