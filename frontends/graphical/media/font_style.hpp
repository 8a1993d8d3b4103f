#pragma once

#include <compare>

namespace stanze::graphical {

struct Face {
    bool bold = false;
    bool italic = false;
    bool fixed = false;

    auto operator<=>(const Face&) const = default;
};

}  // namespace stanze::graphical
