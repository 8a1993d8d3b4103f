#pragma once

#include <optional>
#include <string>
#include <string_view>

// These two do all of Stanze's base64, in the standard alphabet and with padding.
namespace stanze::text {

std::string to_base64(std::string_view bytes);

// Returns nothing if the text holds any other character, white space included.
std::optional<std::string> from_base64(std::string_view base64);

}  // namespace stanze::text
