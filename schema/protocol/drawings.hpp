#pragma once

#include <string>
#include <string_view>

namespace stanze {

// Says which parts of an SVG the window does not draw as a browser does, and what to do about it.
// It is worded to follow the file's name, and is empty for any other image and if all is drawn.
std::string remark_on_drawing(std::string_view bytes);

}  // namespace stanze
