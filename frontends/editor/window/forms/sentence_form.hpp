#pragma once

#include "frontends/editor/window/forms/field.hpp"

// These functions draw a trigger, a condition or an effect as a sentence with fields in it.
namespace stanze::editor {

// The sentence starts beside the last widget, and ends its line.
void draw_sentence(Desk& state, const Field& field);

// Fills an open menu with every form that the field can take, and puts the chosen one there.
void offer_forms(Desk& state, const Field& field);

}  // namespace stanze::editor
