#include <algorithm>
#include <array>

#include "frontends/editor/window/forms/form.hpp"
#include "frontends/editor/window/scene/tools.hpp"
#include "frontends/editor/window/sections/entry_list.hpp"
#include "frontends/editor/window/sections/help.hpp"
#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/sections/selection_form.hpp"
#include "frontends/editor/window/state/dialogs.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"

namespace stanze::editor {
namespace {

struct ToolKind {
    const char* name;
    std::unique_ptr<Tool> (*make)(ToolContext&);
};

constexpr auto tools = std::to_array<ToolKind>({{"Arrange", arrange_tool},
                                                {"Floor", floor_tool},
                                                {"Regions", region_tool},
                                                {"Depth", depth_tool},
                                                {"Way out", exit_area_tool}});

// This section shows a room's scene under one of the tools, beside the form of what is selected.
class RoomSection final : public Section {
public:
    using Section::Section;

    void draw() override {
        if (state.root()["rooms"].size() == 0) {
            list_.draw();
            return;
        }
        const JsonPath room{"rooms", state.selected("rooms")};
        follow_state(room);
        {
            const ui::Pane pane("stage", -side_pane_width(), 0, ui::Pane::Style::fixed);
            draw_tools();
            draw_scene(room.back());
            list_.draw_in_columns(std::min(ui::width_left() / 2, ui::em(34)));
            draw_images();
        }
        draw_side_pane(state, rooms_tab, [&] {
            if (context_.selection.empty()) {
                draw_room(room);
            } else {
                draw_selection(context_, "The room");
            }
        });
    }

    void leave() override {
        select_tool(0);
        context_.view.redraw();
    }

    bool is_animating() const override { return is_playing_; }

private:
    void select_tool(std::size_t kind) {
        kind_ = kind;
        tool_ = tools.at(kind).make(context_);
        context_.floor.clear();
    }

    void follow_state(const JsonPath& room) {
        if (std::exchange(context_.is_tool_done, false)) {
            select_tool(0);
        }
        if (auto path = std::exchange(state.to_place, std::nullopt)) {
            tool_ = place_tool(context_, std::move(*path));
            kind_ = tools.size();
        }
        follow_edits(context_, room);
        if (list_.is_clicked()) {
            context_.selection.clear();
        }
    }

    void draw_tools() {
        for (std::size_t kind = 0; kind < tools.size(); ++kind) {
            if (ui::toggle(tools.at(kind).name, kind == kind_)) {
                select_tool(kind);
            }
            ImGui::SameLine();
        }
        ImGui::NewLine();
        tool_->draw_options();
    }

    void draw_scene(const std::string& room) {
        SceneView& view = context_.view;
        const Vec most = ui::space_left() - Vec{0, ui::em(view.has_scrollbar() ? 8.6 : 6.7)};
        is_playing_ = view.play_if_moving(context_.selection);
        view.draw(room, context_.floor, most, std::exchange(context_.figure_at, std::nullopt));
        ImGui::PushClipRect(ui::im(view.box().corner()),
                            ui::im(view.box().corner() + view.box().size()), true);
        tool_->update();
        ImGui::PopClipRect();
        if (ImGui::BeginDragDropTarget()) {
            if (ImGui::AcceptDragDropPayload("image") != nullptr) {
                dropped_files_.emplace_back(dragged_, view.pointer());
            }
            ImGui::EndDragDropTarget();
        }
        for (const std::string& file : state.dropped) {
            dropped_files_.emplace_back(file, view.box().contains(ui::pointer())
                                                  ? std::optional(view.pointer())
                                                  : std::nullopt);
        }
        add_dropped_file();
        view.draw_scrollbar();
    }

    // A dropped image waits here until it is decoded, since only then is its size known.
    void add_dropped_file() {
        if (dropped_files_.empty()) {
            return;
        }
        const auto [file, middle] = dropped_files_.front();
        const SceneView& view = context_.view;
        if (medium_of(file) == Medium::sound) {
            state.set(view.scene() / "song", Json::of(file));
        } else if (medium_of(file) == Medium::font) {
            state.set({"theme", "font"}, Json::of(file));
        } else if (const auto& [texture, size, fault, remark] =
                       state.assets.picture(file, AssetCache::thumbnail_pixels);
                   texture) {
            const Added added = with_layer(state.root(), view.room(), file, size.rounded(), middle);
            state.edit("Add a picture", added.root);
            select_tool(0);
            context_.selection = added.path;
        } else if (fault.empty()) {
            return;
        } else {
            state.set_status(fault, true);
        }
        dropped_files_.erase(dropped_files_.begin());
    }

    void draw_images() {
        const ui::Pane strip("strip", 0, 0, ui::Pane::Style::holder);
        if (ui::button("Import…", "import")) {
            ask_to_import(state, Medium::image, [this](const std::string& file) {
                dropped_files_.emplace_back(file, std::nullopt);
            });
        }
        ImGui::SameLine();
        ui::label("Drag an image in, from here or your files.", ui::muted);
        const ui::Pane pane("images", 0, 0, ui::Pane::Style::bare);
        for (const std::string& file : state.assets.files(Medium::image)) {
            if (state.assets.draw_tile(file, ui::em(4.5), false)) {
                dropped_files_.emplace_back(file, std::nullopt);
            }
            if (ImGui::BeginDragDropSource()) {
                ImGui::SetDragDropPayload("image", nullptr, 0);
                ui::label(dragged_ = file);
                ImGui::EndDragDropSource();
            }
        }
    }

    void draw_room(const JsonPath& room) {
        draw_title(state, room);
        draw_form(state, Field::at(state.root(), room));
        if (ui::fold("What is in it")) {
            draw_contents(context_);
        }
        draw_uses(state, room);
    }

    EntryList list_{state, "rooms", "room", "A world needs a room. Name one at the left."};
    ToolContext context_{state};
    std::size_t kind_ = 0;
    std::unique_ptr<Tool> tool_ = arrange_tool(context_);
    bool is_playing_ = false;
    std::string dragged_;
    std::vector<std::pair<std::string, std::optional<Point>>> dropped_files_;
};

}  // namespace

const Tab rooms_tab{
    SectionId::rooms, "Rooms", make_section<RoomSection>,
    "This is what players see, with all pictures and hidden things shown. A room with no "
    "background gets stock scenery that suits its name.\n"
    "Arrange: drag anything. A picture's yellow dot scales it, and its blue dot rotates it. The "
    "foreground hides people. A door takes its exit along. A label is text in the picture. Select "
    "a thing to see it move, and in each of its states.\n"
    "Floor: draw where feet can be, adding and cutting. Close a shape with a click on its first "
    "corner. The yellow line is how a player would walk to the pointer.\n"
    "Regions: outline a part of the picture, for players to click or to step into. It becomes a "
    "fixed thing, which rules can name, and which can be a trap or a barrier.\n"
    "Depth: figures shrink from the near line to the far one.\n"
    "Way out: draw it, choose a room, and click where players come out."};

}  // namespace stanze::editor
