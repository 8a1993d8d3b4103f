#pragma once

#include "frontends/editor/window/forms/field.hpp"

// These functions draw any part of a world file as widgets, going only by the schema. So a key that
// is added to the schema can be edited with no change here.
namespace stanze::editor {

using Keys = std::initializer_list<std::string_view>;

// Draws an object's properties, except those that are shown elsewhere.
void draw_form(EditorState& state, const Field& object, Keys elsewhere = {});
void draw_property(EditorState& state, const Field& object, std::string_view key);

// Draws the properties of one of the object's groups, with no heading.
void draw_group(EditorState& state, const Field& object, const std::string& group);

// The next widget comes beside the label, in line with the other fields.
void draw_label(const std::string& words, const std::string& description);
void draw_list(EditorState& state, const Field& list);

// Draws a key that the schema does not know, or that comes twice.
void draw_unknown_key(EditorState& state, const Field& object, const std::string& key);

// Fills an open menu with what can be done to an item of a list or an entry of a map.
void offer_item_actions(EditorState& state, const JsonPath& item);
void draw_item_button(EditorState& state, const JsonPath& item,
                      const std::string& words = "Move, copy or delete");

// Draws a trigger, a condition or an effect as a sentence with fields in it, beside the last
// widget.
void draw_sentence(EditorState& state, const Field& field);

// Fills an open menu with the other kinds of value that the field can have, such as several pages.
void offer_kinds(EditorState& state, const Field& field);

// Fills an open menu with every form that the field can take, and puts the chosen one there.
void offer_forms(EditorState& state, const Field& field);

}  // namespace stanze::editor
