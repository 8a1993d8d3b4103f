#include "frontends/editor/window/toolkit/backend.hpp"

#include <algorithm>

#include <imgui_internal.h>

#if IMGUI_VERSION_NUM < 18700
#include <backends/imgui_impl_sdl.h>
#else
#include <backends/imgui_impl_sdl2.h>
#endif

namespace stanze::editor::backend {
namespace {

#if IMGUI_VERSION_NUM < 18700

void attach(SDL_Window& window, SDL_Renderer& /*renderer*/) {
    ImGui_ImplSDL2_InitForSDLRenderer(&window);
}

void set_modifiers(bool control, bool shift, bool alt) {
    ImGuiIO& io = ImGui::GetIO();
    io.KeyCtrl = control;
    io.KeyShift = shift;
    io.KeyAlt = alt;
}

void new_frame(const Pointer& pointer) {
    ImGui::GetIO().MousePos = pointer.place;
    std::ranges::copy(pointer.buttons, ImGui::GetIO().MouseDown);
    ImGui::NewFrame();
    // From a widget that takes no typing, Tab would start at the top again.
    if (ImGuiContext& state = *ImGui::GetCurrentContext();
        state.NavTabbingDir == 0 && state.NavId != 0) {
        state.NavTabbingDir = 1;
    }
}

void let_go_of_focus() {}

constexpr ImGuiItemFlags tab_stop = ImGuiItemFlags_Inputable;

#else

void attach(SDL_Window& window, SDL_Renderer& renderer) {
    ImGui_ImplSDL2_InitForSDLRenderer(&window, &renderer);
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
}

void set_modifiers(bool control, bool shift, bool alt) {
    ImGuiIO& io = ImGui::GetIO();
    io.AddKeyEvent(ImGuiMod_Ctrl, control);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
    io.AddKeyEvent(ImGuiMod_Alt, alt);
}

void new_frame(const Pointer& pointer) {
    ImGuiIO& io = ImGui::GetIO();
    io.AddMousePosEvent(pointer.place.x, pointer.place.y);
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, pointer.buttons[0]);
    io.AddMouseButtonEvent(ImGuiMouseButton_Right, pointer.buttons[1]);
    ImGui::NewFrame();
    // A field that has been left would write its text once more, over an undo.
    ImGui::GetCurrentContext()->InputTextDeactivatedState.ID = 0;
}

// A focused widget in a later pane would cancel the request for the focus.
void let_go_of_focus() {
    ImGui::GetCurrentContext()->NavId = 0;
}

constexpr ImGuiItemFlags tab_stop = ImGuiItemFlags_None;  // Tab stops everywhere by itself.

#endif

}  // namespace

void start(SDL_Window& window, SDL_Renderer& renderer) {
    ImGui::CreateContext();
    attach(window, renderer);
}

void stop() {
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void handle(const SDL_Event& event) {
    ImGui_ImplSDL2_ProcessEvent(&event);
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        // The modifiers are those at the time of the event, and not of the last one in the queue.
        const Uint16 held = event.key.keysym.mod;
        set_modifiers((held & KMOD_CTRL) != 0, (held & KMOD_SHIFT) != 0, (held & KMOD_LALT) != 0);
    }
}

void begin_frame(float density, const Pointer& pointer) {
    ImGui_ImplSDL2_NewFrame();
    ImGui::GetIO().DisplayFramebufferScale = {density, density};
    new_frame(pointer);
}

void focus_next() {
    // ImGui would keep the cursor of the last field with this id, and not select the new text.
    ImGui::GetCurrentContext()->InputTextState.ID = 0;
    let_go_of_focus();
    ImGui::SetKeyboardFocusHere();
}

void begin_tab_stops() {
    ImGui::PushItemFlag(tab_stop, true);
}

void end_tab_stops() {
    ImGui::PopItemFlag();
}

}  // namespace stanze::editor::backend
