#include "frontends/editor/window/forms/slot.hpp"

#include <fmt/format.h>

#include "frontends/editor/model/text/splices.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {

Slot Slot::at(const Json& root, const Path& path) {
    static const Shape unknown;
    const Shape* shape = shape_at(root, path);
    return {shape != nullptr ? *shape : unknown, root.at(path), path};
}

std::string Slot::name(std::string_view part) const {
    return fmt::format("{}{}{}", fmt::join(path, "/"), part.empty() ? "" : " ", part);
}

void mark(Desk& desk, const Slot& slot) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 end{corner.x + ui::room_left(), corner.y + ImGui::GetFrameHeight()};
    if (desk.revealed() == slot.path && !ImGui::IsRectVisible({corner.x, end.y - 1}, end)) {
        ImGui::SetScrollFromPosY(ImGui::GetCursorPosY() - ImGui::GetScrollY());
    }
    if (desk.is_glowing(slot.path)) {
        const float margin = ui::em(0.2);
        ImGui::GetWindowDrawList()->AddRectFilled({corner.x - margin, corner.y - margin},
                                                  {end.x + margin, end.y + margin},
                                                  ui::im(ui::accent.faded(0.2)), margin);
        ui::landmark("glow " + slot.name(), Box::at(ui::from_im(corner), {margin, margin}));
    }
}

void draw_faults(Desk& desk, const Slot& slot, bool is_whole) {
    for (const Finding& finding : desk.findings().problems) {
        if (is_whole ? is_within(finding.path, slot.path) : finding.path == slot.path) {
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
