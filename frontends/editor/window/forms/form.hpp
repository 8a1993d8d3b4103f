#pragma once

#include "frontends/editor/window/forms/field.hpp"

// These functions draw any part of a world file as widgets, going only by the schema. So a key that
// is added to the schema can be edited with no change here.
namespace stanze::editor {

using Keys = std::initializer_list<std::string_view>;

// Draws an object's properties, except those that are shown elsewhere.
void draw_form(Desk& state, const Field& object, Keys elsewhere = {});
void draw_property(Desk& state, const Field& object, std::string_view key);
void draw_list(Desk& state, const Field& list);

// Draws a key that the schema does not know, or that comes twice.
void draw_unknown_key(Desk& state, const Field& object, const std::string& key);

// Fills an open menu with what can be done to an item of a list or an entry of a map.
void offer_item_actions(Desk& state, const Path& item);
void draw_item_button(Desk& state, const Path& item,
                      const std::string& words = "Move, copy or delete");

// Draws a trigger, a condition or an effect as a sentence with fields in it, beside the last
// widget.
void draw_sentence(Desk& state, const Field& field);

// Fills an open menu with every form that the field can take, and puts the chosen one there.
void offer_forms(Desk& state, const Field& field);

}  // namespace stanze::editor
