#pragma once

#include <optional>
#include <string>

#include "frontends/graphical/widgets/studio.hpp"

namespace stanze::graphical {

// How things stand beyond the game itself.
struct Connection {
    std::string trouble;  // Empty while connected.
    std::optional<double> download;
    std::string invitation;
    bool is_host = false;

    bool operator==(const Connection&) const = default;
};

void draw_connection(Studio& studio, const Connection& connection, const Box& over);

}  // namespace stanze::graphical
