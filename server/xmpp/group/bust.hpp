#pragma once

#include <cstdint>
#include <string>

namespace stanze::server {

// A PNG of a head and shoulders in this colour, 0xRRGGBB.
std::string bust_in(std::uint32_t colour);

}  // namespace stanze::server
