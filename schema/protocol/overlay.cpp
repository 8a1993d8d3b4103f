#include "schema/protocol/overlay.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace stanze {

std::string countdown_text(int seconds) {
    constexpr int minute = 60;
    const int left = std::max(seconds, 0);
    const int minutes = left / minute;
    return minutes < minute
               ? fmt::format("{}:{:02}", minutes, left % minute)
               : fmt::format("{}:{:02}:{:02}", minutes / minute, minutes % minute, left % minute);
}

std::string gauges_text(std::span<const GaugeView> gauges) {
    std::string line;
    for (const GaugeView& gauge : gauges) {
        line += fmt::format("{}{}{}{}", line.empty() ? "" : " · ", gauge.label,
                            gauge.label.empty() ? "" : ": ", gauge.text);
    }
    return line;
}

}  // namespace stanze
