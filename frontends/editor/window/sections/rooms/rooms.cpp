#include <algorithm>
#include <array>

#include "frontends/editor/window/dialogs.hpp"
#include "frontends/editor/window/forms/form.hpp"
#include "frontends/editor/window/media/tiles.hpp"
#include "frontends/editor/window/sections/rooms/tools.hpp"
#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/sections/shelf.hpp"
#include "frontends/editor/window/toolkit/board.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

struct ToolKind {
    const char* name;
    std::unique_ptr<Tool> (*make)(Bench&);
};

constexpr auto tools = std::to_array<ToolKind>({{"Arrange", arranging_tool},
                                                {"Floor", floor_tool},
                                                {"Regions", region_tool},
                                                {"Depth", depth_tool},
                                                {"Portal", portal_tool}});

class Rooms final : public Section {
public:
    using Section::Section;

    void draw() override {
        const Path room = shelf_.draw();
        if (room.empty()) {
            const ui::Pane pane("stage");
            ui::text("A world needs a room. Name one at the left.", ui::quiet);
            return;
        }
        follow_desk(room);
        {
            const ui::Pane pane("stage", -ui::em(23), 0, ui::Pane::Style::fixed);
            draw_tools();
            draw_stage(room.back());
            draw_images();
        }
        const ui::Pane pane("form");
        bench_.selection.empty() ? draw_room(room) : draw_selection();
    }

    void leave() override {
        take_up(0);
        bench_.stage.redraw();
    }

private:
    void take_up(std::size_t kind) {
        kind_ = kind;
        tool_ = tools.at(kind).make(bench_);
        bench_.floor.clear();
    }

    void follow_desk(const Path& room) {
        if (std::exchange(bench_.is_tool_done, false)) {
            take_up(0);
        }
        if (auto path = std::exchange(desk.to_place, std::nullopt)) {
            tool_ = placing_tool(bench_, std::move(*path));
            kind_ = tools.size();
        }
        const Path& selection = bench_.selection;
        const bool is_gone = selection.size() == 5 && position_in(selection.back()) != SIZE_MAX &&
                             !desk.root().at(selection);
        if (!is_within(selection, room) || is_gone || is_within(desk.revealed(), room) ||
            shelf_.is_clicked()) {
            bench_.selection.clear();
        }
    }

    void draw_tools() {
        for (std::size_t kind = 0; kind < tools.size(); ++kind) {
            if (ui::toggle(tools.at(kind).name, kind == kind_)) {
                take_up(kind);
            }
            ImGui::SameLine();
        }
        ImGui::NewLine();
        tool_->draw_options();
    }

    void draw_stage(const std::string& room) {
        Stage& stage = bench_.stage;
        const Vec most = ui::from_im(ImGui::GetContentRegionAvail()) - Vec{0, ui::em(9)};
        stage.draw(room, bench_.floor, most, std::exchange(bench_.figure_at, std::nullopt));
        ImGui::PushClipRect(ui::im(stage.box().corner()),
                            ui::im(stage.box().corner() + stage.box().size()), true);
        tool_->work();
        ImGui::PopClipRect();
        if (ImGui::BeginDragDropTarget()) {
            if (ImGui::AcceptDragDropPayload("image") != nullptr) {
                arriving_.emplace_back(dragged_, stage.pointer());
            }
            ImGui::EndDragDropTarget();
        }
        for (const std::string& file : desk.dropped) {
            arriving_.emplace_back(file, stage.box().contains(ui::pointer())
                                             ? std::optional(stage.pointer())
                                             : std::nullopt);
        }
        add_what_has_arrived();
        stage.draw_scrollbar();
    }

    // Its size is known only once it is decoded.
    void add_what_has_arrived() {
        if (arriving_.empty()) {
            return;
        }
        const auto [file, middle] = arriving_.front();
        const Stage& stage = bench_.stage;
        if (medium_of(file) == Medium::sound) {
            desk.set(stage.scene() / "song", Json::of(file));
        } else if (const auto& [texture, size, fault] =
                       desk.gallery.picture(file, Gallery::thumbnail_pixels);
                   texture) {
            const Added added = with_layer(desk.root(), stage.room(), file, size.rounded(), middle);
            desk.edit("Add a picture", added.root);
            take_up(0);
            bench_.selection = added.path;
        } else if (fault.empty()) {
            return;
        } else {
            desk.say(fault, true);
        }
        arriving_.erase(arriving_.begin());
    }

    void draw_images() {
        if (ui::button("Import…", "import")) {
            ask_to_import(desk, Medium::image, [this](const std::string& file) {
                arriving_.emplace_back(file, std::nullopt);
            });
        }
        ImGui::SameLine();
        ui::label("Drag an image in, from here or from your files.", ui::quiet);
        const ui::Pane pane("images", 0, 0, ui::Pane::Style::bare);
        for (const std::string& file : desk.gallery.files(Medium::image)) {
            if (draw_tile(desk.gallery, file, ui::em(5), false)) {
                arriving_.emplace_back(file, std::nullopt);
            }
            if (ImGui::BeginDragDropSource()) {
                ImGui::SetDragDropPayload("image", nullptr, 0);
                ui::label(dragged_ = file);
                ImGui::EndDragDropSource();
            }
        }
    }

    void draw_room(const Path& room) {
        draw_title(desk, room);
        draw_form(desk, Slot::at(desk.root(), room));
        if (ui::fold("What is in it")) {
            draw_contents();
        }
        draw_uses(desk, room);
    }

    void draw_contents() {
        const Path scene = bench_.stage.scene();
        const auto offer = [&](const Path& path, const std::string& words) {
            if (ui::row("select " + path[3] + ' ' + path[4], words, false)) {
                bench_.selection = path;
            }
        };
        for (const char* list : {"background", "foreground"}) {
            const Json layers = desk.root().at(scene / list);
            for (std::size_t position = 0; position < layers.size(); ++position) {
                offer(scene / list / position,
                      layers[position]["image"].text() + ", in the " + list);
            }
        }
        for (const ThingView& thing : bench_.stage.preview().scene.things) {
            offer(scene / "spots" / thing.id.value, thing.name);
        }
        for (const PersonView& person : bench_.stage.preview().scene.people) {
            offer(scene / "spots" / person.id.value, person.name);
        }
    }

    void draw_selection() {
        const Path selection = bench_.selection;
        if (ui::quiet_button("‹ The room", "room")) {
            bench_.selection.clear();
        }
        if (const Path owner = owner_of_spot(desk.root(), selection); !owner.empty()) {
            draw_title(desk, owner);
            draw_property(desk, Slot::at(desk.root(), owner), "name");
            draw_property(desk, Slot::at(desk.root(), owner), "description");
            if (ui::quiet_button("All about it ›", "owner")) {
                desk.go_to(owner);
            }
            ImGui::Separator();
        } else if (selection.back() == "start") {
            ui::heading("A player");
            draw_property(desk, Slot::at(desk.root(), parent_of(selection)), "start");
            return;
        } else if (selection[3] == "portals") {
            ui::heading("The way " + selection.back());
        } else {
            ui::heading("A picture in the " + selection[3]);
        }
        draw_form(desk, Slot::at(desk.root(), selection));
    }

    Shelf shelf_{desk, "rooms", "room"};
    Bench bench_{desk};
    std::size_t kind_ = 0;
    std::unique_ptr<Tool> tool_ = arranging_tool(bench_);
    std::string dragged_;
    std::vector<std::pair<std::string, std::optional<Point>>> arriving_;
};

}  // namespace

std::unique_ptr<Section> rooms_section(Desk& desk) {
    return std::make_unique<Rooms>(desk);
}

}  // namespace stanze::editor
