#pragma once

#include <cstdint>
#include <string>

namespace stanze::server {

// Draws a head and shoulders in this colour, 0xRRGGBB, and returns it as a PNG.
std::string default_avatar_in(std::uint32_t colour);

}  // namespace stanze::server
