#include "frontends/editor/window/toolkit/keys.hpp"

#include <bitset>

namespace stanze::editor::keys {
namespace {

std::bitset<SDL_NUM_SCANCODES> down;
std::bitset<SDL_NUM_SCANCODES> pressed;
std::bitset<SDL_NUM_SCANCODES> repeated;

}  // namespace

void note(const SDL_KeyboardEvent& event) {
    // A shortcut whose letter the keyboard lacks asks for the unknown key.
    const SDL_Scancode key = event.keysym.scancode;
    if (key == SDL_SCANCODE_UNKNOWN) {
        return;
    }
    down[key] = event.type == SDL_KEYDOWN;
    if (event.type == SDL_KEYDOWN) {
        (event.repeat != 0 ? repeated : pressed).set(key);
    }
}

void end_frame() {
    pressed.reset();
    repeated.reset();
}

bool was_pressed(SDL_Scancode key, bool repeats) {
    return pressed[key] || (repeats && repeated[key]);
}

bool is_down(SDL_Scancode key) {
    return down[key];
}

}  // namespace stanze::editor::keys
