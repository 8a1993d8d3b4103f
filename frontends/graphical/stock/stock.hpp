#pragma once

#include <map>
#include <string>
#include <string_view>

#include "frontends/graphical/colour.hpp"
#include "schema/protocol/view.hpp"
#include "schema/result.hpp"

// Pictures for a world that has none, chosen by the words of its names. The first line of a prop or
// a room lists the words for it, and its usual colour.
namespace stanze::graphical::stock {

// A stock picture's name is this, its path, and the colours to paint it in: ":props/key#d9a441".
inline constexpr char mark = ':';

// The SVG files beside this one, by path.
const std::map<std::string_view, std::string_view>& files();

Result<std::string> svg_of(const std::string& name);

std::string icon(std::string_view name);
std::string prop(const std::string& name, const EntityId& id);
std::string badge(const PersonView& person);  // For their mood; empty if there is none.
Costume costume(const PersonView& person);

// The room's backdrop with layers for its walls and for each of its ways out.
Backdrop backdrop(const RoomView& room, const std::map<EntityId, RoomView>& seen);

}  // namespace stanze::graphical::stock
