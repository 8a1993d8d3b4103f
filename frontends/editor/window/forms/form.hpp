#pragma once

#include "frontends/editor/window/forms/slot.hpp"

// Any part of a world file as widgets, by what the schema says of it.
namespace stanze::editor {

using Keys = std::initializer_list<std::string_view>;

// An object's properties, but for those that are shown elsewhere.
void draw_form(Desk& desk, const Slot& object, Keys elsewhere = {});
void draw_property(Desk& desk, const Slot& object, std::string_view key);
void draw_list(Desk& desk, const Slot& list);

// A key that the schema does not know, or that comes twice.
void draw_stranger(Desk& desk, const Slot& object, const std::string& key);

// For an open menu: what can be done to an item of a list, or an entry of a map.
void offer_arrangements(Desk& desk, const Path& item);
void draw_arrange_button(Desk& desk, const Path& item,
                         const std::string& words = "Move, copy or delete");

}  // namespace stanze::editor
