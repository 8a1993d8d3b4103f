#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "frontends/editor/window/scene/tools.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

// This tool sets the two lines between which figures shrink with distance.
class DepthTool final : public Tool {
public:
    using Tool::Tool;

    void draw_options() override {
        ui::label("Drag each line by its foot, and the size there by its top.", ui::muted);
    }

    void update() override {
        const Backdrop& backdrop = view.preview().backdrop();
        Depth depth = backdrop.depth;
        if (depth == Depth{}) {
            depth = {backdrop.screen.y * 2 / 3, backdrop.screen.y * 19 / 20};
        }
        offer_line(depth, "far", &Depth::far, &Depth::far_scale, 0.2);
        offer_line(depth, "near", &Depth::near, &Depth::near_scale, 0.8);
        if (!context.handles.follow_pointer() && ImGui::IsItemHovered()) {
            context.figure_at = view.pointer();
        }
    }

private:
    void offer_line(const Depth& depth, const std::string& name, int Depth::* line,
                    double Depth::* scale, double across) {
        // This is roughly the height of a figure at full size.
        const double height = view.preview().backdrop().screen.y / 3.0;
        const Box& box = view.box();
        const Vec foot{box.x + (box.width * across), view.to_screen(Vec::of({0, depth.*line})).y};
        const Vec top = foot - Vec{0, height * depth.*scale * view.scale()};
        ui::draw_outline(std::array{Vec{box.x, foot.y}, Vec{box.right(), foot.y}}, ui::cool, false);
        ui::draw_outline(std::array{foot, top}, ui::accent, false);
        ui::draw_tag(top - Vec{0, ui::em(1.3)},
                     fmt::format("{}: {:.0f}%", name, depth.*scale * 100), ui::plain);
        const auto with = [root = state.root(), path = view.scene() / "depth"](const Depth& now) {
            const auto pair = [](int y, double size) {
                return Json::list({Json::of(y), Json::of(size)});
            };
            return put(put(root, path / "far", pair(now.far, now.far_scale)), path / "near",
                       pair(now.near, now.near_scale));
        };
        const auto moved = [=](Point by) {
            Depth now = depth;
            now.*line += by.y;
            return with(now);
        };
        const auto resized = [=](Point by) {
            Depth now = depth;
            now.*scale =
                std::clamp(std::round((now.*scale - (by.y / height)) * 100) / 100, 0.01, 20.0);
            return with(now);
        };
        context.handles.offer(name + " line", foot, ui::cool,
                              {"Move the " + name + " line", moved});
        context.handles.offer(name + " size", top, ui::accent,
                              {"Change the " + name + " size", resized});
    }
};

}  // namespace

std::unique_ptr<Tool> depth_tool(ToolContext& context) {
    return std::make_unique<DepthTool>(context);
}

}  // namespace stanze::editor
