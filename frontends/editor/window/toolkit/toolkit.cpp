#include "frontends/editor/window/toolkit/toolkit.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "frontends/editor/window/toolkit/keys.hpp"
#include "frontends/editor/window/toolkit/test_ids.hpp"
#include "frontends/editor/window/toolkit/theme.hpp"
#include "frontends/editor/window/toolkit/wide_characters.hpp"

namespace stanze::editor {
namespace {

constexpr double usual_text_pixels = 16;

const char* paste(void* /*unused*/) {
    static std::string pasted;
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), &SDL_free);
    pasted = ui::escape_wide(text.get());
    return pasted.c_str();
}

void copy(void* /*unused*/, const char* text) {
    SDL_SetClipboardText(ui::unescape_wide(text).c_str());
}

// Debian 12 builds ImGui's backend for SDL's events, but not the one for its renderer.
void render(SDL_Renderer& renderer, const ImDrawList& list) {
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const ImVec4 clip = command.ClipRect;
        const SDL_Rect rect{static_cast<int>(clip.x), static_cast<int>(clip.y),
                            static_cast<int>(clip.z - clip.x), static_cast<int>(clip.w - clip.y)};
        if (SDL_RectEmpty(&rect) == SDL_TRUE || command.ElemCount == 0) {
            continue;
        }
        SDL_RenderSetClipRect(&renderer, &rect);
        const ImDrawVert* first = list.VtxBuffer.Data + command.VtxOffset;
        constexpr int stride = sizeof(ImDrawVert);
        SDL_RenderGeometryRaw(&renderer, static_cast<SDL_Texture*>(command.TextureId),
                              &first->pos.x, stride,
                              reinterpret_cast<const SDL_Color*>(&first->col), stride, &first->uv.x,
                              stride, list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                              list.IdxBuffer.Data + command.IdxOffset,
                              static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
    }
}

}  // namespace

Toolkit::Toolkit(SDL_Window& window, SDL_Renderer& renderer)
    : window_(window), renderer_(renderer) {
    backend::start(window, renderer);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.GetClipboardTextFn = paste;
    io.SetClipboardTextFn = copy;
    constexpr double usual_screen_height = 1080;
    SDL_Rect screen{};
    SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(&window), &screen);
    set_zoom(std::max(1.0, std::round(screen.h / usual_screen_height * 4) / 4));
}

Toolkit::~Toolkit() {
    backend::stop();
}

void Toolkit::set_zoom(double zoom) {
    zoom_ = std::clamp(zoom, 0.75, 4.0);
    is_stale_ = true;
}

// The backend asks where the pointer is now, which is wrong for a click that has had to wait.
void Toolkit::follow_pointer(const SDL_Event& event) {
    if (event.type == SDL_MOUSEMOTION) {
        pointer_.place = ui::im(Vec::of({event.motion.x, event.motion.y}) * (1 / density_));
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        if (event.button.button != SDL_BUTTON_MIDDLE && event.button.button <= SDL_BUTTON_RIGHT) {
            pointer_.buttons.at(event.button.button == SDL_BUTTON_LEFT ? 0 : 1) =
                event.button.state == SDL_PRESSED;
        }
    } else if (event.type == SDL_DROPFILE) {
        Point place;
        Point corner;
        SDL_GetGlobalMouseState(&place.x, &place.y);
        SDL_GetWindowPosition(&window_, &corner.x, &corner.y);
        pointer_.place = ui::im(Vec::of(place) - Vec::of(corner));
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE &&
               !pointer_.buttons[0]) {
        pointer_.place = {-FLT_MAX, -FLT_MAX};
    }
}

bool Toolkit::handle(const SDL_Event& event) {
    follow_pointer(event);
    if (event.type == SDL_TEXTINPUT) {
        need_glyphs(event.text.text);
        ImGui::GetIO().AddInputCharactersUTF8(ui::escape_wide(event.text.text).c_str());
        return true;
    }
    backend::handle(event);
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        keys::note(event.key);
        const SDL_Keysym& key = event.key.keysym;
        const bool is_typing = ImGui::GetIO().WantTextInput && (key.mod & KMOD_CTRL) == 0 &&
                               key.sym >= SDLK_SPACE && key.sym < SDLK_DELETE;
        return is_typing || key.sym == SDLK_LSHIFT || key.sym == SDLK_RSHIFT;
    }
    return event.type != SDL_MOUSEBUTTONDOWN && event.type != SDL_MOUSEBUTTONUP;
}

void Toolkit::restyle() {
    ImGuiIO& io = ImGui::GetIO();
    font_loader_.load(*io.Fonts,
                      std::round(static_cast<float>(usual_text_pixels * zoom_) * density_));
    io.FontGlobalScale = 1 / density_;
    unsigned char* pixels = nullptr;
    int width = 0;
    int height = 0;
    io.Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
    atlas_.reset(SDL_CreateTexture(&renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                   width, height));
    SDL_UpdateTexture(atlas_.get(), nullptr, pixels, 4 * width);
    SDL_SetTextureBlendMode(atlas_.get(), SDL_BLENDMODE_BLEND);
    io.Fonts->SetTexID(atlas_.get());
    ImGui::GetStyle() = ui::theme(static_cast<float>(zoom_));
}

void Toolkit::begin_frame() {
    int points = 1;
    int pixels = 1;
    SDL_GetWindowSize(&window_, &points, nullptr);
    SDL_GetRendererOutputSize(&renderer_, &pixels, nullptr);
    const float density = static_cast<float>(pixels) / static_cast<float>(std::max(points, 1));
    if (std::exchange(is_stale_, false) || density != density_) {
        density_ = density;
        restyle();
    }
    backend::begin_frame(density_, pointer_);
    ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;  // See keep_keyboard.
}

void Toolkit::end_frame() {
    ImGui::Render();
    keys::end_frame();
    ui::publish_test_ids();
    SDL_RenderSetClipRect(&renderer_, nullptr);
    SDL_SetRenderDrawColor(&renderer_, ui::background.red, ui::background.green,
                           ui::background.blue, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(&renderer_);
    SDL_RenderSetScale(&renderer_, density_, density_);
    const ImDrawData& frame = *ImGui::GetDrawData();
    for (int list = 0; list < frame.CmdListsCount; ++list) {
        render(renderer_, *frame.CmdLists[list]);
    }
    SDL_RenderSetScale(&renderer_, 1, 1);
    SDL_RenderPresent(&renderer_);
}

}  // namespace stanze::editor
