#pragma once

#include <string>

namespace stanze::cli {

// Draws the code in lines of half blocks. The blocks are its light squares, so without colour it
// needs a dark background.
std::string qr_code(const std::string& text, bool in_colour);

}  // namespace stanze::cli
