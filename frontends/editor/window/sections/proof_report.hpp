#pragma once

#include "frontends/editor/window/state/editor_state.hpp"

namespace stanze::editor {

// Draws all that the proof says below its verdict. Whatever has a place in the file is a link to
// it.
void draw_report(EditorState& state, const world::Proof& proof);

// Draws the step that ruins the game, and what is then out of reach.
void draw_ruin(EditorState& state, const world::Proof& proof);

}  // namespace stanze::editor
