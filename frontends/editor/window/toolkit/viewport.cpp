#include "frontends/editor/window/toolkit/viewport.hpp"

#include <utility>

#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {

bool Viewport::place(const char* name, const Box& part, Vec most) {
    using graphical::whole_window;
    constexpr double step = 16;  // At multiples of this width, the height is whole too.
    const double width =
        Box::at({}, {std::max(most.x, step), std::max(most.y, step)}).fitted(part.size()).width;
    scale_ = std::max(1.0, std::floor(width / step)) * step / whole_window.width;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                         static_cast<float>(std::floor((most.x - (part.width * scale_)) / 2)));
    box_ = ui::next_box(Vec::of((part.size() * scale_).rounded()));
    const Point pixels =
        (whole_window.size() * (scale_ * ImGui::GetIO().DisplayFramebufferScale.x)).rounded();
    const bool is_new = std::exchange(pixels_, pixels) != pixels;
    if (is_new) {
        texture_.reset(SDL_CreateTexture(&renderer_, SDL_PIXELFORMAT_RGB888,
                                         SDL_TEXTUREACCESS_TARGET, pixels.x, pixels.y));
    }
    ImGui::InvisibleButton(name, ui::im(box_.size()),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    ui::test_id(name);
    ImGui::GetWindowDrawList()->AddImage(
        texture_.get(), ui::im(box_.corner()), ui::im(box_.corner() + box_.size()), {},
        ui::im(Vec{1, box_.height / (whole_window.height * scale_)}));
    return is_new;
}

void Viewport::paint(const std::function<void()>& task) {
    SDL_SetRenderTarget(&renderer_, texture_.get());
    task();
    SDL_SetRenderTarget(&renderer_, nullptr);
}

}  // namespace stanze::editor
