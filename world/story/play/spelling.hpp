#pragma once

#include <string>
#include <string_view>

namespace stanze::story {

// Respells a line for the keyboards that stories were written for: with straight quotes, hyphens
// and three full stops, with accents composed, and with no wide or joined letters.
std::u32string plainly_spelled(std::string_view line);

}  // namespace stanze::story
