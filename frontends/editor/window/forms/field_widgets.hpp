#pragma once

#include "frontends/editor/window/forms/field.hpp"
#include "frontends/editor/window/toolkit/inputs.hpp"

// These functions draw a value that fits on one line, with the widget that suits its shape.
namespace stanze::editor {

bool is_one_field(const Shape& shape, const Json& value);

// Returns the width that the field needs in a sentence. For prose that is a minimum.
float natural_width(Desk& state, const Field& field);
void draw_field(Desk& state, const Field& field, float width);

// Returns the ids or files that a text or a key of that shape can name.
ui::Choices choices_for(Desk& state, const Shape& shape, const Path& path);

}  // namespace stanze::editor
