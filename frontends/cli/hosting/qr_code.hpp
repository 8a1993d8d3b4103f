#pragma once

#include <string>

namespace stanze::cli {

// In lines of half blocks. They are the light modules, so without colour it needs a dark
// background.
std::string qr_code(const std::string& text, bool in_colour);

}  // namespace stanze::cli
