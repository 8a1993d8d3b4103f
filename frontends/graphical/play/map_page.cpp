#include "frontends/graphical/play/map_page.hpp"

#include <algorithm>
#include <deque>
#include <set>

#include "schema/text/text.hpp"

namespace stanze::graphical {
namespace {

constexpr Vec pitch{204, 70};
constexpr Vec room_size{172, 46};
constexpr std::size_t most_rooms = 400;

Point step_of(const std::string& direction) {
    const auto has = [&](const char* part) {
        return direction.find(part) != std::string::npos ? 1 : 0;
    };
    const Point step{has("east") - has("west"), has("south") - has("north")};
    return step != Point{}
               ? step
               : (direction == "up" ? Point{0, -1}
                                    : (direction == "down" ? Point{0, 1} : Point{1, -1}));
}

Point free_cell_near(Point wish, const std::set<Point>& taken) {
    for (int reach = 0;; ++reach) {
        for (const Point way : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            if (const Point cell{wish.x + (way.x * reach), wish.y + (way.y * reach)};
                !taken.contains(cell)) {
                return cell;
            }
        }
    }
}

void draw_way(Canvas& canvas, Vec from, Vec to, const std::string& direction) {
    const bool is_stair = direction == "up" || direction == "down";
    canvas.line(from, to, is_stair ? 10 : 4, is_stair ? palette::silver : palette::violet);
}

// The middle of them all, as far as that leaves this room in view.
Vec origin_within(const Box& box, const std::map<EntityId, Point>& cells) {
    Polygon all;
    std::ranges::transform(cells, std::back_inserter(all),
                           [](const auto& entry) { return entry.second; });
    const auto [least, most] = bounds_of(all);
    const Vec offset{(least.x + most.x) * pitch.x / 2, (least.y + most.y) * pitch.y / 2};
    return Box::around(box.middle() - offset, room_size).kept_within(box).middle();
}

}  // namespace

std::map<EntityId, Point> lay_out(const std::map<EntityId, RoomView>& seen, const EntityId& here) {
    std::map<EntityId, Point> cells{{here, {}}};
    std::set<Point> taken{{}};
    for (std::deque waiting{here}; !waiting.empty() && cells.size() < most_rooms;
         waiting.pop_front()) {
        const auto room = seen.find(waiting.front());
        for (const ExitView& exit :
             room != seen.end() ? room->second.exits : std::vector<ExitView>{}) {
            if (!cells.contains(exit.to)) {
                const Point from = cells.at(room->first);
                const Point step = step_of(exit.direction);
                taken.insert(cells[exit.to] =
                                 free_cell_near({from.x + step.x, from.y + step.y}, taken));
                waiting.push_back(exit.to);
            }
        }
    }
    return cells;
}

void draw_map(Studio& studio, const Box& box, const std::map<EntityId, RoomView>& seen,
              const EntityId& here, const std::function<void(const EntityId& room)>& go_to) {
    const auto cells = lay_out(seen, here);
    const Vec origin = origin_within(box, cells);
    const auto middle_of = [&](const EntityId& id) {
        return origin + Vec{cells.at(id).x * pitch.x, cells.at(id).y * pitch.y};
    };
    studio.canvas.clip(box);
    for (const auto& [id, room] : seen) {
        for (const ExitView& exit : room.exits) {
            if (cells.contains(id) && cells.contains(exit.to)) {
                draw_way(studio.canvas, middle_of(id), middle_of(exit.to), exit.direction);
            }
        }
    }
    for (const auto& [id, cell] : cells) {
        const Box place = Box::around(middle_of(id), room_size);
        if (!seen.contains(id)) {
            studio.panel(Box::around(place.middle(), {56, 36}), palette::night, palette::indigo);
            studio.write_around("?", {.size = 18, .bold = true}, place.middle(), palette::silver);
            continue;
        }
        const std::string& name = seen.at(id).name;
        if (id == here) {
            studio.panel(place, palette::lamp, palette::cream);
        } else {
            studio.tile(place, box.contains(place.middle()) &&
                                   studio.targets.add({"room " + id.value, place,
                                                       [go_to, room = id] { go_to(room); }}));
        }
        studio.write_around(std::string(text::head(name, 40)), {16, room_size.x - 10, true, true},
                            place.middle(), id == here ? palette::ink : palette::cream);
    }
    studio.canvas.clip(whole_window);
}

}  // namespace stanze::graphical
