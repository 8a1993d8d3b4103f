#pragma once

#include <string>
#include <vector>

#include "schema/language/language.hpp"
#include "schema/protocol/overlay.hpp"

namespace stanze::terminal {

// Lays the gauges out in as few rows as hold them, so many seconds after they were sent.
std::vector<std::u32string> gauge_rows(const std::vector<GaugeView>& gauges, int seconds_since,
                                       int width);

// Says what the game is waiting for, if anything.
std::string hint_about(const Overlay& overlay, Language language);

}  // namespace stanze::terminal
