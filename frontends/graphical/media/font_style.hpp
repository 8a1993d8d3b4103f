#pragma once

#include <compare>

namespace stanze::graphical {

struct FontStyle {
    bool bold = false;
    bool italic = false;
    bool fixed = false;

    auto operator<=>(const FontStyle&) const = default;
};

}  // namespace stanze::graphical
