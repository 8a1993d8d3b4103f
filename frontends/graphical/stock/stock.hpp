#pragma once

#include <map>
#include <string>
#include <string_view>

#include "frontends/graphical/colour.hpp"
#include "schema/result.hpp"

// Pictures for a world that has none, chosen by the words of its names. The first line of a prop or
// a room lists the words for it, and its usual colour.
namespace stanze::graphical::stock {

// A stock picture's name is this, its path, and the colours to paint it in: ":props/key#d9a441".
inline constexpr char mark = ':';

// The SVG files beside this one, by path.
const std::map<std::string_view, std::string_view>& files();

Result<std::string> svg_of(const std::string& name);

}  // namespace stanze::graphical::stock
