#pragma once

#include <string>
#include <string_view>

// ImGui's fields hold 16-bit characters, and would turn an emoji into U+FFFD. These functions swap
// wider characters for ones of the private use area, and back, so that a field loses nothing.
namespace stanze::editor::ui {

std::string escape_wide(std::string_view text);
std::string unescape_wide(std::string_view text);

}  // namespace stanze::editor::ui
