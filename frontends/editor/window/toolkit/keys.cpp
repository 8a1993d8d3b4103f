#include "frontends/editor/window/toolkit/keys.hpp"

#include <bitset>

namespace stanze::editor::keys {
namespace {

struct Keyboard {
    std::bitset<SDL_NUM_SCANCODES> down;
    std::bitset<SDL_NUM_SCANCODES> pressed;
    std::bitset<SDL_NUM_SCANCODES> repeated;
};

Keyboard& keyboard() {
    static Keyboard state;
    return state;
}

}  // namespace

void note(const SDL_KeyboardEvent& event) {
    // A shortcut whose letter the keyboard lacks asks for the unknown key.
    const SDL_Scancode key = event.keysym.scancode;
    if (key == SDL_SCANCODE_UNKNOWN) {
        return;
    }
    keyboard().down[key] = event.type == SDL_KEYDOWN;
    if (event.type == SDL_KEYDOWN) {
        (event.repeat != 0 ? keyboard().repeated : keyboard().pressed).set(key);
    }
}

void end_frame() {
    keyboard().pressed.reset();
    keyboard().repeated.reset();
}

bool was_pressed(SDL_Scancode key, bool repeats) {
    return keyboard().pressed[key] || (repeats && keyboard().repeated[key]);
}

bool is_down(SDL_Scancode key) {
    return keyboard().down[key];
}

}  // namespace stanze::editor::keys
