#include <algorithm>

#include <fmt/core.h>

#include "frontends/editor/model/places/outlines.hpp"
#include "frontends/editor/window/scene/tools.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"
#include "world/model/stock.hpp"

namespace stanze::editor {
namespace {

// The floor tool and the region tool both add polygons to an outline, or cut them from it.
class OutlineTool : public Tool {
public:
    using Tool::Tool;

protected:
    void draw_modes() {
        for (const bool cuts : {false, true}) {
            if (ui::toggle(cuts ? "Cut" : "Add", cuts == cuts_)) {
                cuts_ = cuts;
            }
            ImGui::SameLine();
        }
    }

    // Returns the changed outlines in the frame in which a polygon is finished.
    std::optional<Outlines> redraw(const Outlines& old) {
        if (sketch_.is_empty() && context.handles.follow_pointer()) {
            return std::nullopt;
        }
        const auto drawn = sketch_.follow_pointer(view, cuts_ ? ui::bad : ui::good);
        return drawn ? std::optional(cuts_ ? old.without(*drawn) : old.with(*drawn)) : std::nullopt;
    }

    bool cuts() const { return cuts_; }

private:
    PolygonSketch sketch_;
    bool cuts_ = false;
};

class FloorTool final : public OutlineTool {
public:
    using OutlineTool::OutlineTool;

    void draw_options() override {
        draw_modes();
        const Json others = state.root().at(view.scene() / "floors");
        if (!others[context.floor]) {
            context.floor.clear();
        }
        const auto floors = [&] {
            std::vector<LabelledId> all{{"", "The usual floor"}};
            for (const auto& floor : others.items()) {
                all.push_back({floor->key, floor->key});
            }
            return all;
        };
        if (const auto chosen =
                ui::dropdown("floor", context.floor.empty() ? "The usual floor" : context.floor,
                             ui::em(10), {floors, true})) {
            const Outlines now = outlines();
            context.floor = *chosen;
            if (!chosen->empty() && !others[*chosen]) {
                state.set(path(), now.json());
            }
        }
        ui::tooltip("A rule can change to another floor, as when a bridge is let down.");
        ImGui::SameLine();
        ui::label("Click corners, or drag a box.", ui::muted);
    }

    void update() override {
        const Json written = state.root().at(path());
        draw_walk();
        if (!written) {
            ui::draw_outline(view.to_screen(outlines().areas.front()), ui::muted);
        } else if (written.is(Json::Type::list)) {
            context.handles.offer_polygon(path(), ui::good);
        }
        for (const auto& [key, colour] :
             {std::pair("areas", ui::good), std::pair("holes", ui::bad)}) {
            for (std::size_t position = 0; position < written[key].size(); ++position) {
                context.handles.offer_polygon(path() / key / position, colour);
            }
        }
        // The first that is drawn takes the stock floor's place.
        if (const auto floor = redraw(written || cuts() ? outlines() : Outlines{})) {
            state.edit(cuts() ? "Cut the floor" : "Add to the floor",
                       floor->areas.empty() ? taken_out(state.root(), path())
                                            : put(state.root(), path(), floor->json()));
        }
    }

private:
    JsonPath path() const {
        return context.floor.empty() ? view.scene() / "floor"
                                     : view.scene() / "floors" / context.floor;
    }

    Outlines outlines() const {
        const Backdrop& backdrop = view.preview().backdrop();
        const Json written = state.root().at(path());
        return written ? Outlines::of(written)
                       : Outlines{{world::stock::floor({backdrop.width, backdrop.screen.y})}};
    }

    void draw_walk() const {
        const auto& floor = view.preview().floor;
        if (!floor) {
            return;
        }
        const Backdrop& backdrop = view.preview().backdrop();
        const int step = std::max(1, backdrop.screen.x / 64);
        for (int y = step / 2; y < backdrop.screen.y; y += step) {
            for (int x = step / 2; x < backdrop.width; x += step) {
                const Vec dot = view.to_screen(Vec::of({x, y}));
                if (view.box().contains(dot) && floor->contains({x, y})) {
                    ui::draw_card(Box::around(dot, {2, 2}), ui::good, ui::good);
                }
            }
        }
        if (ImGui::IsItemHovered()) {
            const std::vector<Vec> way =
                view.to_screen(floor->path(view.preview().start, view.pointer()));
            ui::draw_outline(way, ui::accent, false);
            ui::draw_disc(way.back(), ui::em(0.22), ui::accent);
            ui::test_id(fmt::format("walk of {} corners", way.size()),
                        Box::around(way.back(), {2, 2}));
        }
    }
};

class RegionTool final : public OutlineTool {
public:
    using OutlineTool::OutlineTool;

    void draw_options() override {
        draw_modes();
        const JsonPath owner = owner_of_spot(state.root(), context.selection);
        if (ui::button("New region", "", !owner.empty())) {
            context.selection.clear();
        }
        ImGui::SameLine();
        ui::label(owner.empty() ? "Draw a new one: click corners, or drag a box."
                                : "The area of " + state.name_of(owner.back()),
                  ui::muted);
    }

    void update() override {
        const Json spots = state.root().at(view.scene() / "spots");
        for (const auto& spot : spots.items()) {
            ui::draw_outline(view.to_screen(polygon_of(spot->value["area"])), ui::cool);
        }
        const bool is_new = owner_of_spot(state.root(), context.selection).empty();
        const Json area = is_new ? Json() : state.root().at(context.selection / "area");
        if (area) {
            context.handles.offer_polygon(context.selection / "area", ui::accent);
        }
        const auto region = redraw(Outlines::of(area));
        if (!region) {
            return;
        }
        if (region->areas.size() != 1 || !region->holes.empty()) {
            state.set_status("A region is one piece, with no hole in it.", true);
        } else if (is_new) {
            auto [root, thing] = with_new_entry(state.names(), {"things"}, "region");
            root = put(put(root, thing / "in", Json::of(view.room())), thing / "fixed",
                       Json::boolean(true));
            context.selection = view.scene() / "spots" / thing.back();
            state.edit("New region", put(root, context.selection / "area", region->json()));
            state.reveal(thing / "name", true);
        } else {
            state.edit("Redraw a region",
                       put(state.root(), context.selection / "area", region->json()));
        }
    }
};

}  // namespace

std::unique_ptr<Tool> floor_tool(ToolContext& context) {
    return std::make_unique<FloorTool>(context);
}

std::unique_ptr<Tool> region_tool(ToolContext& context) {
    return std::make_unique<RegionTool>(context);
}

}  // namespace stanze::editor
