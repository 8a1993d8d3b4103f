#pragma once

#include <string>
#include <string_view>

#include "world/translation/po_file.hpp"

namespace stanze::world {

// Returns a PO file's text in UTF-8, and notes in `file` what is wrong with its encoding.
std::string decoded_po(std::string_view bytes, PoFile& file);

}  // namespace stanze::world
