#include <algorithm>

#include <fmt/core.h>

#include "frontends/editor/model/places/outlines.hpp"
#include "frontends/editor/window/sections/rooms/tools.hpp"
#include "frontends/editor/window/toolkit/board.hpp"
#include "frontends/editor/window/toolkit/inputs.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"
#include "world/model/stock.hpp"

namespace stanze::editor {
namespace {

// Floors and regions.
class Outlining : public Tool {
public:
    using Tool::Tool;

protected:
    void draw_modes() {
        cuts_ = ui::toggle("Add", !cuts_) ? false : cuts_;
        ImGui::SameLine();
        cuts_ = ui::toggle("Cut", cuts_) || cuts_;
        ImGui::SameLine();
    }

    // The old outlines with what has just been drawn.
    std::optional<Outlines> redraw(const Outlines& old) {
        const bool is_busy = sketch_.is_empty() && bench.grips.follow_pointer();
        const auto drawn =
            is_busy ? std::nullopt : sketch_.follow_pointer(stage, cuts_ ? ui::bad : ui::good);
        return drawn ? std::optional(cuts_ ? old.without(*drawn) : old.with(*drawn)) : std::nullopt;
    }

    bool cuts() const { return cuts_; }

private:
    Sketch sketch_;
    bool cuts_ = false;
};

class Flooring final : public Outlining {
public:
    using Outlining::Outlining;

    void draw_options() override {
        draw_modes();
        const Json others = desk.root().at(stage.scene() / "floors");
        bench.floor = others[bench.floor] ? bench.floor : "";
        const auto floors = [&] {
            std::vector<Candidate> all{{"", "The usual floor"}};
            for (const auto& floor : others.items()) {
                all.push_back({floor->key, floor->key});
            }
            return all;
        };
        if (const auto chosen =
                ui::chooser("floor", bench.floor.empty() ? "The usual floor" : bench.floor,
                            ui::em(10), {floors, true})) {
            const Outlines now = outlines();
            bench.floor = *chosen;
            if (!chosen->empty() && !others[*chosen]) {
                desk.set(path(), now.json());
            }
        }
        ui::tip("A rule can change to another floor, as when a bridge is let down.");
        ImGui::SameLine();
        ui::label("Click corners, or drag a box.", ui::quiet);
    }

    void work() override {
        const Json written = desk.root().at(path());
        draw_walk();
        if (!written) {
            ui::draw_outline(stage.to_screen(outlines().areas.front()), ui::quiet);
        } else if (written.is(Json::Type::list)) {
            bench.grips.offer_polygon(path(), ui::good);
        }
        for (const auto& [key, colour] :
             {std::pair("areas", ui::good), std::pair("holes", ui::bad)}) {
            for (std::size_t position = 0; position < written[key].size(); ++position) {
                bench.grips.offer_polygon(path() / key / position, colour);
            }
        }
        // The first that is drawn takes the stock floor's place.
        if (const auto floor = redraw(written || cuts() ? outlines() : Outlines{})) {
            desk.edit(cuts() ? "Cut the floor" : "Add to the floor",
                      floor->areas.empty() ? taken_out(desk.root(), path())
                                           : put(desk.root(), path(), floor->json()));
        }
    }

private:
    Path path() const {
        return bench.floor.empty() ? stage.scene() / "floor"
                                   : stage.scene() / "floors" / bench.floor;
    }

    Outlines outlines() const {
        const Backdrop& backdrop = stage.preview().backdrop();
        const Json written = desk.root().at(path());
        return written ? Outlines::of(written)
                       : Outlines{{world::stock::floor({backdrop.width, backdrop.screen.y})}};
    }

    void draw_walk() const {
        const auto& floor = stage.preview().floor;
        if (!floor) {
            return;
        }
        const Backdrop& backdrop = stage.preview().backdrop();
        const int step = std::max(1, backdrop.screen.x / 64);
        for (int y = step / 2; y < backdrop.screen.y; y += step) {
            for (int x = step / 2; x < backdrop.width; x += step) {
                const Vec dot = stage.to_screen(Vec::of({x, y}));
                if (stage.box().contains(dot) && floor->contains({x, y})) {
                    ui::draw_card(Box::around(dot, {2, 2}), ui::good, ui::good);
                }
            }
        }
        if (ImGui::IsItemHovered()) {
            const std::vector<Vec> way =
                stage.to_screen(floor->path(stage.preview().start, stage.pointer()));
            ui::draw_outline(way, ui::accent, false);
            ui::draw_disc(way.back(), ui::em(0.22), ui::accent);
            ui::landmark(fmt::format("walk of {} corners", way.size()),
                         Box::around(way.back(), {2, 2}));
        }
    }
};

class Regions final : public Outlining {
public:
    using Outlining::Outlining;

    void draw_options() override {
        draw_modes();
        const Path owner = owner_of_spot(desk.root(), bench.selection);
        if (ui::button("New region", "", !owner.empty())) {
            bench.selection.clear();
        }
        ImGui::SameLine();
        ui::label(owner.empty()
                      ? "Draw a new one: click corners, or drag a box."
                      : "The area of " + desk.names().label_of({"entity", "", owner.back()}),
                  ui::quiet);
    }

    void work() override {
        const Json spots = desk.root().at(stage.scene() / "spots");
        for (const auto& spot : spots.items()) {
            ui::draw_outline(stage.to_screen(polygon_of(spot->value["area"])), ui::cool);
        }
        const bool is_new = owner_of_spot(desk.root(), bench.selection).empty();
        const Json area = is_new ? Json() : desk.root().at(bench.selection / "area");
        if (area) {
            bench.grips.offer_polygon(bench.selection / "area", ui::accent);
        }
        const auto region = redraw(Outlines::of(area));
        if (!region) {
            return;
        }
        if (region->areas.size() != 1 || !region->holes.empty()) {
            desk.say("A region is one piece, with no hole in it.", true);
        } else if (is_new) {
            auto [root, thing] = with_new_entry(desk.names(), {"things"}, "region");
            root = put(put(root, thing / "in", Json::of(stage.room())), thing / "fixed",
                       Json::truth(true));
            bench.selection = stage.scene() / "spots" / thing.back();
            desk.edit("New region", put(root, bench.selection / "area", region->json()));
            desk.reveal(thing / "name", true);
        } else {
            desk.edit("Redraw a region",
                      put(desk.root(), bench.selection / "area", region->json()));
        }
    }
};

}  // namespace

std::unique_ptr<Tool> floor_tool(Bench& bench) {
    return std::make_unique<Flooring>(bench);
}

std::unique_ptr<Tool> region_tool(Bench& bench) {
    return std::make_unique<Regions>(bench);
}

}  // namespace stanze::editor
