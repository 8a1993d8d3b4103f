#pragma once

#include <map>
#include <string>
#include <string_view>

#include "frontends/graphical/basics/colour.hpp"
#include "schema/result.hpp"

// The window has these pictures built in. The server chooses among them, in world/view.
namespace stanze::graphical::stock {

// A stock picture's name is this, its path, and the colours to paint it in: ":props/key#d9a441".
inline constexpr char mark = ':';

// Returns the SVG files beside this one, by path.
const std::map<std::string_view, std::string_view>& files();

// Returns the picture of that name, painted in its colours.
Result<std::string> svg_of(const std::string& name);

// Returns how far down a picture the things in it or on it stand, as a share of its height.
double resting_level(std::string_view name);

}  // namespace stanze::graphical::stock
