#pragma once

#include <imgui.h>

#include "frontends/graphical/basics/colour.hpp"
#include "frontends/graphical/basics/shapes.hpp"

// This header has the editor's colours, fonts and unit of length, and converts to ImGui's types.
namespace stanze::editor {

using graphical::Box;
using graphical::Colour;
using graphical::Vec;

namespace ui {

inline constexpr Colour background = Colour::of(0x14112A);
inline constexpr Colour panel = Colour::of(0x1F1B3A);
inline constexpr Colour raised = graphical::palette::indigo;
inline constexpr Colour rim = graphical::palette::violet;
inline constexpr Colour plain = graphical::palette::cream;
inline constexpr Colour muted = Colour::of(0xA9ABD0);
inline constexpr Colour accent = graphical::palette::lamp;
inline constexpr Colour bad = Colour::of(0xFF8F9C);
inline constexpr Colour good = Colour::of(0x8FE0B0);
inline constexpr Colour cool = Colour::of(0x8FCBFF);

ImGuiStyle theme(float zoom);

// The FontLoader sets these whenever it loads the fonts.
struct FontFaces {
    ImFont* usual = nullptr;
    ImFont* heading = nullptr;
    ImFont* small = nullptr;
};
inline FontFaces fonts;

inline ImU32 im(Colour colour) {
    return IM_COL32(colour.red, colour.green, colour.blue, colour.alpha);
}

inline ImVec2 im(Vec vector) {
    return {static_cast<float>(vector.x), static_cast<float>(vector.y)};
}

inline Vec from_im(ImVec2 vector) {
    return {vector.x, vector.y};
}

// Lengths go by the size of the text.
inline float em(double count) {
    return std::round(static_cast<float>(count) * ImGui::GetFontSize());
}

}  // namespace ui
}  // namespace stanze::editor
