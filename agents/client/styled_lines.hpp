#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "schema/protocol/event.hpp"

namespace stanze::agents {

struct Emphasis {
    bool bold = false;
    bool italic = false;
    bool fixed = false;
    bool reverse = false;
    std::optional<std::uint32_t> colour;  // These two are 0xRRGGBB.
    std::optional<std::uint32_t> background;

    bool operator==(const Emphasis&) const = default;
};

// A run is printable text on one line, all in one style.
struct Run {
    std::string text;
    Emphasis emphasis;

    bool operator==(const Run&) const = default;
};

// Visits each line of the event's text; a blank one has no runs. Whatever part of a span lies
// outside the text, or behind an earlier span, is ignored.
void for_each_styled_line(const Event& event,
                          const std::function<void(const std::vector<Run>&)>& visit);

}  // namespace stanze::agents
