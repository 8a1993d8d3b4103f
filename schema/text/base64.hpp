#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace stanze::text {

std::string to_base64(std::string_view bytes);

// None if it holds anything else, white space included.
std::optional<std::string> from_base64(std::string_view base64);

}  // namespace stanze::text
