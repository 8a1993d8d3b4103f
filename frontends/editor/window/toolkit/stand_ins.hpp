#pragma once

#include <string>
#include <string_view>

// ImGui's fields hold 16-bit characters, and would turn an emoji into U+FFFD. So while a text is in
// one, characters of the private use area stand in for such.
namespace stanze::editor::ui {

std::string with_stand_ins(std::string_view text);
std::string without_stand_ins(std::string_view text);

}  // namespace stanze::editor::ui
