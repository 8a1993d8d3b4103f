#include "frontends/editor/window/toolkit/theme.hpp"

namespace stanze::editor::ui {

ImGuiStyle theme(float zoom) {
    ImGuiStyle style;
    style.WindowPadding = {10, 8};
    style.FramePadding = {7, 4};
    style.ItemSpacing = {6, 6};
    style.IndentSpacing = 16;
    style.ScrollbarSize = 12;
    // Large shapes have square corners, which a software renderer fills ten times as fast.
    style.WindowRounding = style.FrameRounding = 0;
    style.GrabRounding = 4;
    style.ChildBorderSize = 0;
    style.DisabledAlpha = 0.45F;
    style.ScaleAllSizes(zoom);
    const auto paint = [&](Colour colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(im(colour));
        }
    };
    const Colour well = Colour::of(0x100D22);
    paint(plain, {ImGuiCol_Text});
    paint(muted.faded(0.75), {ImGuiCol_TextDisabled});
    paint(panel, {ImGuiCol_WindowBg, ImGuiCol_ChildBg});
    paint(Colour::of(0x2A2550),
          {ImGuiCol_PopupBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
    paint(well, {ImGuiCol_FrameBg});
    paint(well.faded(0), {ImGuiCol_ScrollbarBg});
    paint(well.faded(0.65), {ImGuiCol_ModalWindowDimBg});
    paint(raised, {ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab,
                   ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    paint(raised.mixed(rim, 0.5),
          {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrabHovered});
    paint(rim, {ImGuiCol_Border, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_SliderGrab,
                ImGuiCol_SliderGrabActive, ImGuiCol_TextSelectedBg, ImGuiCol_ScrollbarGrabActive});
    paint(accent, {ImGuiCol_CheckMark, ImGuiCol_NavHighlight, ImGuiCol_DragDropTarget});
    return style;
}

}  // namespace stanze::editor::ui
