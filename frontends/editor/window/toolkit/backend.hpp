#pragma once

#include <array>

#include <SDL.h>
#include <imgui.h>

// These functions wrap ImGui's backend for SDL, and hide all that differs between Debian 12's
// ImGui, which is 1.86, and Debian 13's, which is 1.90.
namespace stanze::editor::backend {

struct Pointer {
    ImVec2 place{-FLT_MAX, -FLT_MAX};
    std::array<bool, 2> buttons{};  // They are the left one and the right one.
};

void start(SDL_Window& window, SDL_Renderer& renderer);
void stop();
void handle(const SDL_Event& event);

// The frame sees all events so far, and this pointer.
void begin_frame(float density, const Pointer& pointer);

// Gives the keyboard to the next widget.
void focus_next();

// Between these, Tab stops at every widget, and not only at those that take typing.
void begin_tab_stops();
void end_tab_stops();

}  // namespace stanze::editor::backend
