#pragma once

#include <SDL_events.h>

// The keyboard as SDL reports it. ImGui's names for keys differ between its versions, and leave
// out some that shortcuts need, such as the plus of a German keyboard.
namespace stanze::editor::keys {

void note(const SDL_KeyboardEvent& event);
void end_frame();

// Since the last frame, even if it went to a field.
bool was_pressed(SDL_Scancode key, bool repeats = false);
bool is_down(SDL_Scancode key);

}  // namespace stanze::editor::keys
