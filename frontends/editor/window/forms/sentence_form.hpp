#pragma once

#include "frontends/editor/window/forms/slot.hpp"

// Triggers, conditions and effects: sentences with a field for each blank.
namespace stanze::editor {

// It goes on from the last widget, and ends its line.
void draw_sentence(Desk& desk, const Slot& slot);

// For an open menu. The first offers every form of the shape, and puts the one chosen in the slot.
void offer_forms(Desk& desk, const Slot& slot);
void offer_options(Desk& desk, const Slot& slot);

}  // namespace stanze::editor
