#include <algorithm>

#include <fmt/core.h>

#include "frontends/editor/model/places/room_map.hpp"
#include "frontends/editor/model/places/scene_edits.hpp"
#include "frontends/editor/window/forms/form.hpp"
#include "frontends/editor/window/sections/entry_list.hpp"
#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"
#include "world/view/map_layout.hpp"

namespace stanze::editor {
namespace {

constexpr Vec cell_size{12.5, 7.5};
constexpr Vec card_size{9.6, 4.5};

constexpr int pictures_in_a_frame = 4;

Vec middle_of(Point cell) {
    return {cell.x * cell_size.x, cell.y * cell_size.y};
}

// Returns where the line from a point within the box to one outside leaves it.
Vec edge_towards(const Box& box, Vec inside, Vec outside) {
    const Vec way = outside - inside;
    const Vec room{way.x > 0 ? box.right() - inside.x : inside.x - box.x,
                   way.y > 0 ? box.bottom() - inside.y : inside.y - box.y};
    return inside +
           (way * (1 / std::max({std::abs(way.x) / room.x, std::abs(way.y) / room.y, 1e-9})));
}

// This section shows the rooms as cards, which the author drags to move, join and add rooms.
class MapSection final : public Section {
public:
    using Section::Section;

    void draw() override {
        if (!laid_out_.is_same(state.root()["rooms"])) {
            laid_out_ = state.root()["rooms"];
            lay_out();
        }
        selected_ = map_.room_called(state.selected("rooms"));
        {
            const ui::Pane pane("map", -ui::em(25), 0, ui::Pane::Style::fixed);
            draw_map();
        }
        const ui::Pane pane("room");
        if (selected_ != nullptr) {
            draw_room({"rooms", selected_->id});
        }
    }

    bool is_animating() const override { return new_pictures_ > pictures_in_a_frame; }

private:
    enum class Drag : std::uint8_t { pan, room, link };

    void lay_out() {
        map_ = RoomMap::of(state.root());
        std::set<Point> cells;
        for (const RoomMap::Room& room : map_.rooms) {
            cells.insert(room.cell);
        }
        std::erase_if(pictures_, [&](const auto& picture) { return !laid_out_[picture.first]; });
        lines_.clear();
        for (const RoomMap::Link& link : map_.links) {
            lines_.push_back(
                world::route_between(map_.rooms[link.from].cell, map_.rooms[link.to].cell, cells));
        }
    }

    Box card_of(Point cell) const {
        return area_.to_screen(Box::around(middle_of(cell), card_size));
    }
    Vec knob_of(Point cell) const {
        return area_.to_screen(middle_of(cell) + Vec{card_size.x / 2, card_size.y / 2});
    }

    Point cell_at_pointer() const {
        const Vec place = area_.from_screen(ui::pointer());
        return Vec{place.x / cell_size.x, place.y / cell_size.y}.rounded();
    }

    void draw_map() {
        if (ui::button("+ New room", "new")) {
            Point cell = selected_ != nullptr ? selected_->cell : Point{};
            while (map_.room_at(cell) != nullptr) {
                ++cell.x;
            }
            add_room(cell, nullptr);
        }
        ImGui::SameLine();
        const bool fits = ui::button("Show all");
        ImGui::SameLine();
        ui::label(ui::shortened("Drag a room's ● to another room, or to an empty place.",
                                ui::width_left()),
                  ui::muted);
        const ui::Pane pane("board", 0, 0, ui::Pane::Style::canvas);
        area_.begin("board");
        if (fits || std::exchange(is_new_, false)) {
            show_all(fits);
        }
        if (selected_ != nullptr && std::exchange(shown_, selected_->id) != selected_->id &&
            !ImGui::IsItemActive()) {
            area_.show(middle_of(selected_->cell));
        }
        for (std::size_t index = 0; index < map_.links.size(); ++index) {
            draw_link(map_.links[index], lines_[index]);
        }
        new_pictures_ = 0;
        std::ranges::for_each(map_.rooms, [&](const RoomMap::Room& room) { draw_card(room); });
        follow_pointer();
    }

    void show_all(bool however_small) {
        constexpr std::size_t most_at_a_glance = 60;
        std::vector middles{middle_of(selected_ != nullptr ? selected_->cell : Point{})};
        if (however_small || map_.rooms.size() <= most_at_a_glance) {
            for (const RoomMap::Room& room : map_.rooms) {
                middles.push_back(middle_of(room.cell));
            }
        }
        area_.fit(middles, cell_size);
    }

    void draw_link(const RoomMap::Link& link, const Polygon& line) const {
        const bool is_drawn_from_beyond =
            link.has_way_back && link.from > link.to && !link.has_conditions && !link.has_door;
        if (link.from == link.to || is_drawn_from_beyond) {
            return;
        }
        std::vector<Vec> corners;
        for (const Point corner : line) {
            corners.push_back(area_.to_screen(middle_of(corner) * (1.0 / map_cell)));
        }
        const Vec last_turn = corners[corners.size() - 2];
        corners.front() =
            edge_towards(card_of(map_.rooms[link.from].cell), corners.front(), corners[1]);
        corners.back() = edge_towards(card_of(map_.rooms[link.to].cell), corners.back(), last_turn);
        const Vec extent = corners.back() - corners.front();
        if (!Box::around(corners.front() + (extent * 0.5), {std::abs(extent.x), std::abs(extent.y)})
                 .grown(ui::em(cell_size.x) * area_.zoom())
                 .overlaps(area_.frame())) {
            return;
        }
        for (std::size_t next = 1; next < corners.size(); ++next) {
            ui::draw_line(corners[next - 1], corners[next],
                          link.has_conditions ? ui::accent : ui::muted, 0.12 * area_.zoom());
        }
        const double size = ui::em(0.7) * area_.zoom();
        if (!link.has_way_back) {
            ui::draw_arrowhead(corners.back(), last_turn, ui::muted, size);
        }
        if (link.has_door) {
            const Vec middle =
                (corners[(corners.size() - 1) / 2] + corners[corners.size() / 2]) * 0.5;
            ui::draw_card(Box::around(middle, {size, size * 1.6}), ui::accent, ui::accent);
        }
    }

    // A few are worked out in each frame, so that a large map opens at once.
    void draw_picture(const std::string& room, const Box& box) {
        const Json entry = laid_out_[room];
        auto& [made_from, backdrop] = pictures_[room];
        if (!made_from.is_same(entry) && new_pictures_++ < pictures_in_a_frame) {
            made_from = entry;
            backdrop = picture_of_room(state.root(), room);
        }
        const Vec screen = Vec::of(backdrop.screen);
        const double scale = std::max(box.width / screen.x, box.height / screen.y);
        const Vec corner =
            box.middle() - (Vec::of({backdrop.width, backdrop.screen.y}) * (scale / 2));
        ImGui::PushClipRect(ui::im(box.corner()), ui::im(box.corner() + box.size()), true);
        for (const auto* layers : {&backdrop.background, &backdrop.foreground}) {
            for (const Layer& layer : *layers) {
                state.assets.draw_small(layer, corner, scale);
            }
        }
        ImGui::PopClipRect();
    }

    void draw_card(const RoomMap::Room& room) {
        const Box card = card_of(room.cell);
        if (!card.overlaps(area_.frame())) {
            return;
        }
        const bool is_chosen = &room == selected_;
        const bool is_legible = area_.zoom() > 0.4;
        const bool is_faulty = is_legible && state.has_faults({"rooms", room.id});
        ui::draw_card(card, ui::raised, is_chosen ? ui::accent : is_faulty ? ui::bad : ui::rim);
        if (!is_legible) {
            return;
        }
        const Box inside = card.grown(-ui::em(0.12));
        draw_picture(room.id, inside);
        const double size = std::max(area_.zoom(), 0.5);
        const double line = ui::em(size < 0.95 ? 1 : 1.3);
        const Box band{inside.x, inside.bottom() - line, inside.width, line};
        ui::draw_patch(band, ui::background.faded(0.8));
        ui::draw_words(band,
                       ui::shortened(room.name, static_cast<float>((band.width - ui::em(0.6)) /
                                                                   (size < 0.95 ? 0.82 : 1))),
                       ui::plain, size);
        ui::draw_disc(knob_of(room.cell), ui::em(0.4) * area_.zoom(),
                      is_chosen ? ui::accent : ui::muted);
        if (state.root()["start"].text() == room.id) {
            ui::draw_words({card.x, card.y - ui::em(1.2), card.width, ui::em(1.2)}, "start",
                           ui::good, 0.85 * area_.zoom());
        }
        ui::test_id("room " + room.id, card);
        ui::test_id("knob " + room.id, Box::around(knob_of(room.cell), {2, 2}));
    }

    void begin_drag(Point cell) {
        const RoomMap::Room* room = map_.room_at(cell);
        const bool is_on_knob =
            (ui::pointer() - knob_of(cell)).length() < ui::em(0.9) * area_.zoom();
        drag_ = Drag::pan;
        if (room != nullptr && (is_on_knob || card_of(cell).contains(ui::pointer()))) {
            drag_ = is_on_knob ? Drag::link : Drag::room;
            state.select({"rooms", room->id});
        }
        if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && room == nullptr) {
            add_room(cell, nullptr);
        } else if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && drag_ == Drag::room) {
            state.section = SectionId::rooms;
        }
    }

    void follow_pointer() {
        const Point cell = cell_at_pointer();
        const RoomMap::Room* there = map_.room_at(cell);
        if (ImGui::IsItemActivated()) {
            begin_drag(cell);
        } else if (ImGui::IsItemActive() && drag_ == Drag::pan) {
            area_.pan();
        } else if (selected_ == nullptr || there == selected_ || drag_ == Drag::pan) {
            return;
        } else if (ImGui::IsItemActive()) {
            ui::draw_frame(card_of(cell), ui::accent);
            if (drag_ == Drag::link) {
                ui::draw_line(knob_of(selected_->cell), ui::pointer(), ui::accent);
            }
        } else if (ImGui::IsItemDeactivated() && area_.frame().contains(ui::pointer())) {
            drop(cell, there);
        }
    }

    void drop(Point cell, const RoomMap::Room* there) {
        if (drag_ == Drag::link && there != nullptr) {
            connect(*there);
        } else if (drag_ == Drag::link) {
            add_room(cell, selected_);
        } else if (there == nullptr) {
            state.edit("Move " + selected_->name,
                       with_neighbours_pinned(
                           put(state.root(), {"rooms", selected_->id, "map"}, json_of(cell))));
        }
    }

    // Neighbours that lie where the room's exits point would otherwise move with it.
    Json with_neighbours_pinned(Json root) const {
        for (const RoomMap::Link& link : map_.links) {
            for (const auto& [one, other] :
                 {std::pair(link.from, link.to), std::pair(link.to, link.from)}) {
                const JsonPath place{"rooms", map_.rooms[other].id, "map"};
                if (&map_.rooms[one] == selected_ && !root.at(place)) {
                    root = put(root, place, json_of(map_.rooms[other].cell));
                }
            }
        }
        return root;
    }

    void connect(const RoomMap::Room& other) {
        const Json pinned = put(state.root(), {"rooms", other.id, "map"}, json_of(other.cell));
        state.edit("Connect " + other.name, connected(NameIndex(pinned), selected_->id, other.id,
                                                      other.cell - selected_->cell));
    }

    void add_room(Point cell, const RoomMap::Room* from) {
        Added added =
            with_new_entry(state.names(), {"rooms"}, fmt::format("Room {}", map_.rooms.size() + 1));
        added.root = put(added.root, added.path / "map", json_of(cell));
        if (from != nullptr) {
            added.root =
                connected(NameIndex(added.root), from->id, added.path.back(), cell - from->cell);
        }
        state.add("New room", added);
        state.reveal(added.path / "name", true);
        drag_ = Drag::pan;
    }

    void draw_room(const JsonPath& path) {
        const Field room = Field::at(state.root(), path);
        draw_title(state, path);
        draw_property(state, room, "name");
        draw_property(state, room, "description");
        ImGui::Separator();
        const Json exits = room.value["exits"];
        for (std::size_t position = 0; position < exits.size(); ++position) {
            draw_exit(path / "exits" / exits.step_to(position));
        }
        const auto others = [&] {
            std::vector<LabelledId> rooms;
            for (const RoomMap::Room& other : map_.rooms) {
                if (&other != selected_) {
                    rooms.push_back({other.id, other.name});
                }
            }
            return rooms;
        };
        if (const auto other = ui::add_menu("connect", "+ Connect to a room", {others})) {
            connect(*map_.room_called(*other));
        }
        ImGui::Separator();
        if (ui::button("Set its scene")) {
            state.section = SectionId::rooms;
        }
        ImGui::SameLine();
        if (ui::button("Players start here", "", state.root()["start"].text() != selected_->id)) {
            state.set({"start"}, Json::of(selected_->id));
        }
    }

    void draw_exit(const JsonPath& path) {
        const Json exit = state.root().at(path);
        const std::string& way = path.back();
        const std::string words = way + " → " + state.name_of(destination_of(exit));
        const float left = ImGui::GetCursorPosX() + ui::width_left() - ui::em(6.8);
        if (ui::flat_button(ui::shortened(words, ui::width_left() - ui::em(8)), "exit " + way)) {
            state.go_to(path);
        }
        ImGui::SameLine(left);
        if (bool has_door = static_cast<bool>(exit["door"]);
            ui::checkbox("Door", has_door, "door " + way)) {
            state.edit(
                has_door ? "Add a door" : "Remove a door",
                has_door ? with_door(state.names(), path) : without_door(state.names(), path));
        }
        ImGui::SameLine();
        if (ui::flat_button("✕", "disconnect " + way)) {
            state.edit("Disconnect", disconnected(state.names(), path));
        }
        ui::tooltip("Remove it, and the way back");
    }

    Json laid_out_;
    RoomMap map_;
    std::vector<Polygon> lines_;  // Each link has one, in the units of `map_cell`.
    std::map<std::string, std::pair<Json, Backdrop>> pictures_;  // Each is made from that room.
    int new_pictures_ = 0;
    const RoomMap::Room* selected_ = nullptr;
    std::string shown_;
    ui::PanZoomArea area_;
    Drag drag_ = Drag::pan;
    bool is_new_ = true;
};

}  // namespace

const Tab map_tab{
    SectionId::map, "Map", make_section<MapSection>,
    "Each card is a room. Drag a room's ● to another room to join them both ways, or to an empty "
    "place to make a room there.\n"
    "Tick Door beside an exit to put a door in it. To lock the door, go to Things.\n"
    "Drag a room to move it, and the ground to look around. The wheel zooms. A double click opens "
    "a room's scene.\n"
    "An arrow is a one-way exit, and a yellow line has conditions.\n"
    "For a code lock, a countdown or another ready-made puzzle, go to Recipes."};

}  // namespace stanze::editor
