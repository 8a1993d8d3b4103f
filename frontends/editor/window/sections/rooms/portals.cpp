#include "frontends/editor/window/sections/rooms/tools.hpp"
#include "frontends/editor/window/toolkit/board.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

class Portals final : public Tool {
public:
    using Tool::Tool;

    void draw_options() override {
        if (!from_) {
            ui::label("Draw the way out: click corners, or drag a box.", ui::quiet);
        } else {
            ui::label(from_->room == stage.room()
                          ? "Now choose the room that it leads to, at the left."
                          : "Now click where players come out.",
                      ui::accent);
        }
    }

    void work() override {
        for (const Portal& portal : stage.preview().backdrop().portals) {
            ui::draw_outline(stage.to_screen(portal.area), ui::cool);
            ui::draw_tag(
                stage.to_screen(Vec::of(bounds_of(portal.area).foot())) - Vec{0, ui::em(1)},
                portal.direction, ui::cool);
        }
        if (!from_ || ui::is_pressed(SDL_SCANCODE_ESCAPE) || !desk.root()["rooms"][from_->room]) {
            const auto area = sketch_.follow_pointer(stage, ui::accent);
            from_ = area ? std::optional(end_at(*area)) : std::nullopt;
        } else if (from_->room == stage.room()) {
            ui::draw_outline(stage.to_screen(from_->area), ui::accent);
        } else if (ImGui::IsItemHovered()) {
            lead_to_pointer(*from_);
        }
    }

private:
    PortalEnd end_at(const Polygon& area) const {
        const auto& floor = stage.preview().floor;
        const Point foot = bounds_of(area).foot();
        return {stage.room(), area, floor ? floor->nearest(foot) : foot};
    }

    // The way back is as large as the way there.
    void lead_to_pointer(const PortalEnd& from) {
        const auto [least, most] = bounds_of(from.area);
        const Point size{most.x - least.x, most.y - least.y};
        const Point foot = stage.pointer();
        const PortalEnd to = end_at(rectangle({foot.x - (size.x / 2), foot.y - size.y}, size));
        ui::draw_outline(stage.to_screen(to.area), ui::accent);
        bench.figure_at = to.stand;
        if (ImGui::IsItemClicked()) {
            desk.edit("New portal", with_portal(desk.names(), from, to));
            bench.is_tool_done = true;
        }
    }

    Sketch sketch_;
    std::optional<PortalEnd> from_;
};

}  // namespace

std::unique_ptr<Tool> portal_tool(Bench& bench) {
    return std::make_unique<Portals>(bench);
}

}  // namespace stanze::editor
