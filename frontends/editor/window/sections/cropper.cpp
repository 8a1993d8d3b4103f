#include "frontends/editor/window/sections/cropper.hpp"

#include <algorithm>
#include <array>

#include <SDL_image.h>

#include "agents/runtime/files.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

bool pair_field(const char* label, Point& point, int least, Vec most) {
    std::array both{point.x, point.y};
    ui::same_line_if_fits(ui::em(8) + ui::width_of(label));
    ui::label(label, ui::muted);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ui::em(7));
    const bool has_changed = ImGui::InputInt2((std::string("##") + label).c_str(), both.data());
    ui::test_id(label);
    point = {std::clamp(both[0], least, std::max(least, most.rounded().x)),
             std::clamp(both[1], least, std::max(least, most.rounded().y))};
    return has_changed;
}

}  // namespace

FrameGrid FrameGrid::of(const Json& costume, Vec sheet) {
    const Point frame = point_of(costume["frame"]);
    return {.frame = frame.x > 0 && frame.y > 0
                         ? frame
                         : Point{std::max(sheet.rounded().x, 1), std::max(sheet.rounded().y, 1)}};
}

Point FrameGrid::extent(Vec sheet) const {
    return {std::max(1, (sheet.rounded().x - corner.x + gap.x) / (frame.x + gap.x)),
            std::max(1, (sheet.rounded().y - corner.y + gap.y) / (frame.y + gap.y))};
}

Box FrameGrid::box_of(int index, Vec sheet) const {
    const auto [row, column] = std::div(index, extent(sheet).x);
    return Box::at(
        Vec::of({corner.x + (column * (frame.x + gap.x)), corner.y + (row * (frame.y + gap.y))}),
        Vec::of(frame));
}

Cropper::Cropper(EditorState& state, JsonPath costume, Vec sheet)
    : state_(state),
      costume_(std::move(costume)),
      sheet_(sheet),
      grid_(FrameGrid::of(state.root().at(costume_), sheet)) {}

bool Cropper::draw_controls() {
    const bool is_applied = ui::toggle("Crop", true, "apply crop");
    if (is_applied) {
        apply();
    }
    ImGui::SameLine();
    const bool is_given_up = ui::button("Cancel");
    if (Point extent = grid_.extent(sheet_); pair_field("Columns, rows", extent, 1, sheet_)) {
        const Point room = sheet_.rounded();
        grid_.frame = {
            std::max(1, ((room.x - grid_.corner.x + grid_.gap.x) / extent.x) - grid_.gap.x),
            std::max(1, ((room.y - grid_.corner.y + grid_.gap.y) / extent.y) - grid_.gap.y)};
    }
    pair_field("Frame", grid_.frame, 1, sheet_);
    pair_field("Margin", grid_.corner, 0, sheet_ - Vec::of(grid_.frame));
    pair_field("Gap", grid_.gap, 0, sheet_);
    ui::text("Or drag a box around the first frame.", ui::muted);
    return !is_applied && !is_given_up;
}

void Cropper::follow_pointer(const Box& shown) {
    if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
        return;
    }
    const auto on_sheet = [&](Vec point) {
        const Vec place = (point - shown.corner()) * (sheet_.x / shown.width);
        return Vec{std::clamp(place.x, 0.0, sheet_.x), std::clamp(place.y, 0.0, sheet_.y)}
            .rounded();
    };
    const auto [least, most] = bounds_of(
        {on_sheet(ui::from_im(ImGui::GetIO().MouseClickedPos[0])), on_sheet(ui::pointer())});
    grid_.corner = least;
    grid_.frame = {std::max(most.x - least.x, 1), std::max(most.y - least.y, 1)};
}

void Cropper::apply() {
    Json root = put(state_.root(), costume_ / "frame", json_of(grid_.frame));
    if (grid_.corner != Point{} || grid_.gap != Point{}) {
        std::optional<std::string> copy;
        state_.attempt([&] { copy = write_cropped_copy(); });
        if (!copy) {
            return;
        }
        root = put(root, costume_ / "image", Json::of(*copy));
    }
    state_.edit("Crop " + costume_.back(), root);
}

std::optional<std::string> Cropper::write_cropped_copy() const {
    const std::filesystem::path image = state_.root().at(costume_ / "image").text();
    const graphical::Surface sheet = state_.assets.decoded(image);
    const auto [columns, rows] = grid_.extent(sheet_);
    const graphical::Surface cropped =
        graphical::make_surface(columns * grid_.frame.x, rows * grid_.frame.y);
    SDL_SetSurfaceBlendMode(sheet.get(), SDL_BLENDMODE_NONE);
    for (int index = 0; index < columns * rows; ++index) {
        const Point corner = grid_.box_of(index, sheet_).corner().rounded();
        const SDL_Rect from{corner.x, corner.y, grid_.frame.x, grid_.frame.y};
        SDL_Rect to{(index % columns) * grid_.frame.x, (index / columns) * grid_.frame.y};
        SDL_BlitSurface(sheet.get(), &from, cropped.get(), &to);
    }
    const auto work_folder = state_.project.location().unsaved_file().parent_path();
    const auto file = work_folder / (image.stem().string() + "-cropped.png");
    agents::make_private_folder(work_folder);
    if (IMG_SavePNG(cropped.get(), file.c_str()) != 0) {
        agents::throw_system_failure("write", file);
    }
    auto name = state_.import(file);
    std::filesystem::remove(file);
    return name;
}

}  // namespace stanze::editor
