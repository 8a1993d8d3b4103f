#pragma once

#include "frontends/editor/window/forms/slot.hpp"
#include "frontends/editor/window/toolkit/inputs.hpp"

// Values that fit on one line.
namespace stanze::editor {

bool is_one_field(const Shape& shape, const Json& value);

// What it would like in a sentence. That of prose is the least that it can do with.
float natural_width(Desk& desk, const Slot& slot);
void draw_field(Desk& desk, const Slot& slot, float width);

// What a text or a key of that shape can name.
ui::Choices choices_for(Desk& desk, const Shape& shape, const Path& path);

}  // namespace stanze::editor
