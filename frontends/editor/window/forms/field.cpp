#include "frontends/editor/window/forms/field.hpp"

#include <fmt/format.h>

#include "frontends/editor/model/text/splices.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {

Field Field::at(const Json& root, const Path& path) {
    static const Shape unknown;
    const Shape* shape = shape_at(root, path);
    return {shape != nullptr ? *shape : unknown, root.at(path), path};
}

std::string Field::name(std::string_view part) const {
    return fmt::format("{}{}{}", fmt::join(path, "/"), part.empty() ? "" : " ", part);
}

void mark(Desk& state, const Field& field) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 end{corner.x + ui::width_left(), corner.y + ImGui::GetFrameHeight()};
    if (state.revealed() == field.path && !ImGui::IsRectVisible({corner.x, end.y - 1}, end)) {
        ImGui::SetScrollFromPosY(ImGui::GetCursorPosY() - ImGui::GetScrollY());
    }
    if (state.is_highlighted(field.path)) {
        const float margin = ui::em(0.2);
        ImGui::GetWindowDrawList()->AddRectFilled({corner.x - margin, corner.y - margin},
                                                  {end.x + margin, end.y + margin},
                                                  ui::im(ui::accent.faded(0.2)), margin);
        ui::test_id("glow " + field.name(), Box::at(ui::from_im(corner), {margin, margin}));
    }
}

void draw_faults(Desk& state, const Field& field, bool is_whole) {
    for (const Finding& finding : state.findings().problems) {
        if (is_whole ? is_within(finding.path, field.path) : finding.path == field.path) {
            ui::text(finding.message, finding.is_warning ? ui::accent : ui::bad);
        }
    }
}

void draw_note(const Json& holder, std::string_view step) {
    if (const auto position = holder.find(step)) {
        if (const std::string note = note_on(*holder.items()[*position]); !note.empty()) {
            ui::text(note, ui::good.mixed(ui::panel, 0.25));
        }
    }
}

}  // namespace stanze::editor
