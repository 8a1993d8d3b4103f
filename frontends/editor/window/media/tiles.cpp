#include "frontends/editor/window/media/tiles.hpp"

#include "frontends/editor/window/toolkit/board.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

// The box is empty if it is out of view.
std::pair<bool, Box> blank_tile(const std::string& name, Vec size, bool is_chosen) {
    if (ImGui::GetItemRectSize().y == static_cast<float>(size.y)) {
        ui::flow(static_cast<float>(size.x));
    }
    const Box box = Box::at(ui::from_im(ImGui::GetCursorScreenPos()), size);
    const bool is_clicked = ImGui::Button(("###" + name).c_str(), ui::im(size));
    ui::landmark(name);
    if (is_chosen) {
        ui::draw_frame(box, ui::accent);
    }
    return {is_clicked, ImGui::IsItemVisible() ? box.grown(-ui::em(0.2)) : Box{}};
}

}  // namespace

bool draw_tile(Gallery& gallery, const std::string& file, float width, bool is_chosen) {
    const auto [is_clicked, box] = blank_tile("image " + file, {width, width}, is_chosen);
    ui::tip(file);
    if (box.width > 0) {
        constexpr double small = 0.8;
        const double line = ui::em(0.9);
        gallery.draw(file, {box.x, box.y, box.width, box.height - line});
        ui::draw_words({box.x, box.bottom() - line, box.width, line},
                       ui::shortened(std::filesystem::path(file).stem().string(),
                                     static_cast<float>(box.width / small) - 2),
                       ui::plain, small);
    }
    return is_clicked;
}

bool draw_cutting(Gallery& gallery, const std::string& name, const std::string& file,
                  const Box& part, Vec size, bool is_chosen) {
    const auto [is_clicked, box] = blank_tile(name, size, is_chosen);
    if (box.width > 0) {
        gallery.draw(file, box, part);
    }
    return is_clicked;
}

}  // namespace stanze::editor
