#include "frontends/editor/window/scene/overlays.hpp"
#include "frontends/editor/window/scene/tools.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

// This tool joins two rooms by an exit area in each.
class ExitAreaTool final : public Tool {
public:
    using Tool::Tool;

    void draw_options() override {
        if (!from_) {
            ui::label("Draw the way out: click corners, or drag a box.", ui::muted);
        } else {
            ui::label(from_->room == view.room() ? "Now choose the room that it leads to, below."
                                                 : "Now click where players come out.",
                      ui::accent);
        }
    }

    void update() override {
        outline_exits(view, ui::cool);
        if (!from_ || ui::is_pressed(SDL_SCANCODE_ESCAPE) || !state.root()["rooms"][from_->room]) {
            const auto area = sketch_.follow_pointer(view, ui::accent);
            from_ = area ? std::optional(end_at(*area)) : std::nullopt;
        } else if (from_->room == view.room()) {
            ui::draw_outline(view.to_screen(from_->area), ui::accent);
        } else if (ImGui::IsItemHovered()) {
            lead_to_pointer(*from_);
        }
    }

private:
    ExitEnd end_at(const Polygon& area) const {
        const auto& floor = view.preview().floor;
        const Point foot = bounds_of(area).foot();
        return {view.room(), area, floor ? floor->nearest(foot) : foot};
    }

    // The way back is as large as the way there.
    void lead_to_pointer(const ExitEnd& from) {
        const auto [least, most] = bounds_of(from.area);
        const Point size = most - least;
        const Point foot = view.pointer();
        const ExitEnd to = end_at(rectangle({foot.x - (size.x / 2), foot.y - size.y}, size));
        ui::draw_outline(view.to_screen(to.area), ui::accent);
        context.figure_at = to.stand;
        if (ImGui::IsItemClicked()) {
            state.edit("New exit", with_exit_areas(state.names(), from, to));
            context.is_tool_done = true;
        }
    }

    PolygonSketch sketch_;
    std::optional<ExitEnd> from_;
};

}  // namespace

std::unique_ptr<Tool> exit_area_tool(ToolContext& context) {
    return std::make_unique<ExitAreaTool>(context);
}

}  // namespace stanze::editor
