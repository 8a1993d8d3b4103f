#pragma once

#include <SDL_events.h>

// These functions track the keyboard as SDL reports it. ImGui's names for keys differ between its
// versions, and leave out some that shortcuts need, such as the plus of a German keyboard.
namespace stanze::editor::keys {

void note(const SDL_KeyboardEvent& event);
void end_frame();

// Says whether the key was pressed since the last frame, even if a field took it.
bool was_pressed(SDL_Scancode key, bool repeats = false);
bool is_down(SDL_Scancode key);

}  // namespace stanze::editor::keys
