#include <algorithm>

#include <fmt/core.h>

#include "frontends/editor/model/places/atlas.hpp"
#include "frontends/editor/window/forms/form.hpp"
#include "frontends/editor/window/sections/sections.hpp"
#include "frontends/editor/window/sections/shelf.hpp"
#include "frontends/editor/window/toolkit/board.hpp"
#include "frontends/editor/window/toolkit/inputs.hpp"
#include "frontends/editor/window/toolkit/widgets.hpp"
#include "frontends/graphical/map_ways.hpp"

namespace stanze::editor {
namespace {

constexpr Vec cell_size{12, 6.5};
constexpr Vec card_size{8, 3.2};

Vec middle_of(Point cell) {
    return {cell.x * cell_size.x, cell.y * cell_size.y};
}

// Where the line from a point within the box to one outside leaves it.
Vec edge_towards(const Box& box, Vec inside, Vec outside) {
    const Vec way = outside - inside;
    const Vec room{way.x > 0 ? box.right() - inside.x : inside.x - box.x,
                   way.y > 0 ? box.bottom() - inside.y : inside.y - box.y};
    return inside +
           (way * (1 / std::max({std::abs(way.x) / room.x, std::abs(way.y) / room.y, 1e-9})));
}

class Map final : public Section {
public:
    using Section::Section;

    void draw() override {
        if (!charted_.is_same(desk.root()["rooms"])) {
            charted_ = desk.root()["rooms"];
            chart();
        }
        selected_ = atlas_.room_called(desk.selected("rooms"));
        {
            const ui::Pane pane("map", -ui::em(25), 0, ui::Pane::Style::fixed);
            draw_board();
        }
        const ui::Pane pane("room");
        if (selected_ != nullptr) {
            draw_room({"rooms", selected_->id});
        }
    }

private:
    enum class Drag : std::uint8_t { board, room, way };

    void chart() {
        atlas_ = Atlas::of(desk.root());
        std::set<Point> cells;
        for (const Atlas::Room& room : atlas_.rooms) {
            cells.insert(room.cell);
        }
        lines_.clear();
        for (const Atlas::Way& way : atlas_.ways) {
            lines_.push_back(graphical::way_between(atlas_.rooms[way.from].cell,
                                                    atlas_.rooms[way.to].cell, cells));
        }
    }

    Box card_of(Point cell) const {
        return board_.to_screen(Box::around(middle_of(cell), card_size));
    }
    Vec knob_of(Point cell) const {
        return board_.to_screen(middle_of(cell) + Vec{card_size.x / 2, card_size.y / 2});
    }

    Point cell_at_pointer() const {
        const Vec place = board_.from_screen(ui::pointer());
        return Vec{place.x / cell_size.x, place.y / cell_size.y}.rounded();
    }

    void draw_board() {
        if (ui::button("+ New room", "new")) {
            Point cell = selected_ != nullptr ? selected_->cell : Point{};
            while (atlas_.room_at(cell) != nullptr) {
                ++cell.x;
            }
            add_room(cell, nullptr);
        }
        ImGui::SameLine();
        const bool fits = ui::button("Show all");
        ImGui::SameLine();
        ui::label("Drag a room's ● to another room, or to an empty place.", ui::quiet);
        const ui::Pane pane("board", 0, 0, ui::Pane::Style::canvas);
        board_.begin("board");
        if (fits || std::exchange(is_new_, false)) {
            show_all(fits);
        }
        if (selected_ != nullptr && std::exchange(shown_, selected_->id) != selected_->id &&
            !ImGui::IsItemActive()) {
            board_.show(middle_of(selected_->cell));
        }
        for (std::size_t index = 0; index < atlas_.ways.size(); ++index) {
            draw_way(atlas_.ways[index], lines_[index]);
        }
        std::ranges::for_each(atlas_.rooms, [&](const Atlas::Room& room) { draw_card(room); });
        follow_pointer();
    }

    void show_all(bool however_small) {
        constexpr std::size_t most_at_a_glance = 60;
        Polygon cells{selected_ != nullptr ? selected_->cell : Point{}};
        if (however_small || atlas_.rooms.size() <= most_at_a_glance) {
            std::ranges::transform(atlas_.rooms, std::back_inserter(cells), &Atlas::Room::cell);
        }
        const auto [least, most] = bounds_of(cells);
        board_.fit(Box::at(middle_of(least) - (cell_size * 0.5),
                           middle_of(most) - middle_of(least) + cell_size));
    }

    void draw_way(const Atlas::Way& way, std::vector<Vec> corners) const {
        const bool is_drawn_from_beyond =
            way.has_way_back && way.from > way.to && !way.has_conditions && !way.has_door;
        if (way.from == way.to || is_drawn_from_beyond) {
            return;
        }
        for (Vec& corner : corners) {
            corner = board_.to_screen(Vec{corner.x * cell_size.x, corner.y * cell_size.y});
        }
        const Vec last_turn = corners[corners.size() - 2];
        corners.front() =
            edge_towards(card_of(atlas_.rooms[way.from].cell), corners.front(), corners[1]);
        corners.back() =
            edge_towards(card_of(atlas_.rooms[way.to].cell), corners.back(), last_turn);
        const Vec extent = corners.back() - corners.front();
        if (!Box::around(corners.front() + (extent * 0.5), {std::abs(extent.x), std::abs(extent.y)})
                 .grown(ui::em(cell_size.x) * board_.zoom())
                 .overlaps(board_.frame())) {
            return;
        }
        for (std::size_t next = 1; next < corners.size(); ++next) {
            ui::draw_line(corners[next - 1], corners[next],
                          way.has_conditions ? ui::accent : ui::quiet, 0.12 * board_.zoom());
        }
        const double size = ui::em(0.7) * board_.zoom();
        if (!way.has_way_back) {
            ui::draw_arrowhead(corners.back(), last_turn, ui::quiet, size);
        }
        if (way.has_door) {
            const Vec middle =
                (corners[(corners.size() - 1) / 2] + corners[corners.size() / 2]) * 0.5;
            ui::draw_card(Box::around(middle, {size, size * 1.6}), ui::accent, ui::accent);
        }
    }

    void draw_card(const Atlas::Room& room) const {
        const Box card = card_of(room.cell);
        if (!card.overlaps(board_.frame())) {
            return;
        }
        const bool is_chosen = &room == selected_;
        const bool is_legible = board_.zoom() > 0.4;
        const bool is_faulty = is_legible && has_faults(desk, {"rooms", room.id});
        ui::draw_card(card, ui::raised, is_chosen ? ui::accent : is_faulty ? ui::bad : ui::rim);
        if (!is_legible) {
            return;
        }
        ui::draw_words(card.grown(-ui::em(0.25) * board_.zoom()), room.name, ui::plain,
                       board_.zoom());
        ui::draw_disc(knob_of(room.cell), ui::em(0.4) * board_.zoom(),
                      is_chosen ? ui::accent : ui::quiet);
        if (desk.root()["start"].text() == room.id) {
            ui::draw_words({card.x, card.y - ui::em(1.2), card.width, ui::em(1.2)}, "start",
                           ui::good, 0.85 * board_.zoom());
        }
        ui::landmark("room " + room.id, card);
        ui::landmark("knob " + room.id, Box::around(knob_of(room.cell), {2, 2}));
    }

    void begin_drag(Point cell) {
        const Atlas::Room* room = atlas_.room_at(cell);
        const bool is_on_knob =
            (ui::pointer() - knob_of(cell)).length() < ui::em(0.9) * board_.zoom();
        drag_ = Drag::board;
        if (room != nullptr && (is_on_knob || card_of(cell).contains(ui::pointer()))) {
            drag_ = is_on_knob ? Drag::way : Drag::room;
            desk.select({"rooms", room->id});
        }
        if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && room == nullptr) {
            add_room(cell, nullptr);
        } else if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && drag_ == Drag::room) {
            desk.page = Page::rooms;
        }
    }

    void follow_pointer() {
        const Point cell = cell_at_pointer();
        const Atlas::Room* there = atlas_.room_at(cell);
        if (ImGui::IsItemActivated()) {
            begin_drag(cell);
        } else if (ImGui::IsItemActive() && drag_ == Drag::board) {
            board_.pan();
        } else if (selected_ == nullptr || there == selected_ || drag_ == Drag::board) {
            return;
        } else if (ImGui::IsItemActive()) {
            ui::draw_frame(card_of(cell), ui::accent);
            if (drag_ == Drag::way) {
                ui::draw_line(knob_of(selected_->cell), ui::pointer(), ui::accent);
            }
        } else if (ImGui::IsItemDeactivated() && board_.frame().contains(ui::pointer())) {
            drop(cell, there);
        }
    }

    void drop(Point cell, const Atlas::Room* there) {
        if (drag_ == Drag::way && there != nullptr) {
            connect(*there);
        } else if (drag_ == Drag::way) {
            add_room(cell, selected_);
        } else if (there == nullptr) {
            desk.edit("Move " + selected_->name,
                      with_neighbours_pinned(
                          put(desk.root(), {"rooms", selected_->id, "map"}, json_of(cell))));
        }
    }

    // Or those that lie where its exits point would come along.
    Json with_neighbours_pinned(Json root) const {
        for (const Atlas::Way& way : atlas_.ways) {
            for (const auto& [one, other] :
                 {std::pair(way.from, way.to), std::pair(way.to, way.from)}) {
                const Path place{"rooms", atlas_.rooms[other].id, "map"};
                if (&atlas_.rooms[one] == selected_ && !root.at(place)) {
                    root = put(root, place, json_of(atlas_.rooms[other].cell));
                }
            }
        }
        return root;
    }

    void connect(const Atlas::Room& other) {
        const Point slant{other.cell.x - selected_->cell.x, other.cell.y - selected_->cell.y};
        const Json pinned = put(desk.root(), {"rooms", other.id, "map"}, json_of(other.cell));
        desk.edit("Connect " + other.name,
                  connected(Names(pinned), selected_->id, other.id, slant));
    }

    void add_room(Point cell, const Atlas::Room* from) {
        Added added = with_new_entry(desk.names(), {"rooms"},
                                     fmt::format("Room {}", atlas_.rooms.size() + 1));
        added.root = put(added.root, added.path / "map", json_of(cell));
        if (from != nullptr) {
            added.root = connected(Names(added.root), from->id, added.path.back(),
                                   {cell.x - from->cell.x, cell.y - from->cell.y});
        }
        desk.add("New room", added);
        desk.reveal(added.path / "name", true);
        drag_ = Drag::board;
    }

    void draw_room(const Path& path) {
        const Slot room = Slot::at(desk.root(), path);
        draw_title(desk, path);
        draw_property(desk, room, "name");
        draw_property(desk, room, "description");
        ImGui::Separator();
        const Json exits = room.value["exits"];
        for (std::size_t position = 0; position < exits.size(); ++position) {
            draw_exit(path / "exits" / exits.step_to(position));
        }
        const auto others = [&] {
            std::vector<Candidate> rooms;
            for (const Atlas::Room& other : atlas_.rooms) {
                if (&other != selected_) {
                    rooms.push_back({other.id, other.name});
                }
            }
            return rooms;
        };
        if (const auto other = ui::adder("connect", "+ Connect to a room", {others})) {
            connect(*atlas_.room_called(*other));
        }
        ImGui::Separator();
        if (ui::button("Set its scene")) {
            desk.page = Page::rooms;
        }
        ImGui::SameLine();
        if (ui::button("Players start here", "", desk.root()["start"].text() != selected_->id)) {
            desk.set({"start"}, Json::of(selected_->id));
        }
    }

    void draw_exit(const Path& path) {
        const Json exit = desk.root().at(path);
        const std::string& way = path.back();
        const std::string words =
            way + " → " + desk.names().label_of({"entity", "", destination_of(exit)});
        const float left = ImGui::GetCursorPosX() + ui::room_left() - ui::em(6.8);
        if (ui::quiet_button(ui::shortened(words, ui::room_left() - ui::em(8)), "exit " + way)) {
            desk.go_to(path);
        }
        ImGui::SameLine(left);
        if (bool has_door = static_cast<bool>(exit["door"]);
            ui::checkbox("Door", has_door, "door " + way)) {
            desk.edit(has_door ? "Add a door" : "Remove a door",
                      (has_door ? with_door : without_door)(desk.names(), path));
        }
        ImGui::SameLine();
        if (ui::quiet_button("✕", "disconnect " + way)) {
            desk.edit("Disconnect", disconnected(desk.names(), path));
        }
        ui::tip("Remove it, and the way back");
    }

    Json charted_;
    Atlas atlas_;
    std::vector<std::vector<Vec>> lines_;  // One for each way, in cells.
    const Atlas::Room* selected_ = nullptr;
    std::string shown_;
    ui::Board board_;
    Drag drag_ = Drag::board;
    bool is_new_ = true;
};

}  // namespace

std::unique_ptr<Section> map_section(Desk& desk) {
    return std::make_unique<Map>(desk);
}

}  // namespace stanze::editor
