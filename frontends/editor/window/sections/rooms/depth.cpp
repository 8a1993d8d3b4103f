#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "frontends/editor/window/sections/rooms/tools.hpp"
#include "frontends/editor/window/toolkit/board.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

class Deepening final : public Tool {
public:
    using Tool::Tool;

    void draw_options() override {
        ui::label("Drag each line by its foot, and the size there by its top.", ui::quiet);
    }

    void work() override {
        const Backdrop& backdrop = stage.preview().backdrop();
        Depth depth = backdrop.depth;
        if (depth == Depth{}) {
            depth = {backdrop.screen.y * 2 / 3, backdrop.screen.y * 19 / 20};
        }
        offer_line(depth, "far", &Depth::far, &Depth::far_scale, 0.2);
        offer_line(depth, "near", &Depth::near, &Depth::near_scale, 0.8);
        if (!bench.grips.follow_pointer() && ImGui::IsItemHovered()) {
            bench.figure_at = stage.pointer();
        }
    }

private:
    void offer_line(const Depth& depth, const std::string& name, int Depth::* line,
                    double Depth::* scale, double across) {
        // Of a figure at full size, roughly.
        const double height = stage.preview().backdrop().screen.y / 3.0;
        const Box& box = stage.box();
        const Vec foot{box.x + (box.width * across), stage.to_screen(Vec::of({0, depth.*line})).y};
        const Vec top = foot - Vec{0, height * depth.*scale * stage.scale()};
        ui::draw_outline(std::array{Vec{box.x, foot.y}, Vec{box.right(), foot.y}}, ui::cool, false);
        ui::draw_outline(std::array{foot, top}, ui::accent, false);
        ui::draw_tag(top - Vec{0, ui::em(1.3)},
                     fmt::format("{}: {:.0f}%", name, depth.*scale * 100), ui::plain);
        const auto with = [root = desk.root(), path = stage.scene() / "depth"](const Depth& now) {
            const auto pair = [](int y, double size) {
                return Json::list({Json::of(y), Json::of(size)});
            };
            return put(put(root, path / "far", pair(now.far, now.far_scale)), path / "near",
                       pair(now.near, now.near_scale));
        };
        bench.grips.offer(name + " line", foot, ui::cool,
                          {"Move the " + name + " line", [=](Point by) {
                               Depth now = depth;
                               now.*line += by.y;
                               return with(now);
                           }});
        bench.grips.offer(
            name + " size", top, ui::accent,
            {"Change the " + name + " size", [=](Point by) {
                 Depth now = depth;
                 now.*scale =
                     std::clamp(std::round((now.*scale - (by.y / height)) * 100) / 100, 0.01, 20.0);
                 return with(now);
             }});
    }
};

}  // namespace

std::unique_ptr<Tool> depth_tool(Bench& bench) {
    return std::make_unique<Deepening>(bench);
}

}  // namespace stanze::editor
