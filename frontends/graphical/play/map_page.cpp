#include "frontends/graphical/play/map_page.hpp"

#include <algorithm>
#include <deque>
#include <optional>
#include <set>

#include "frontends/graphical/map_ways.hpp"
#include "schema/text/text.hpp"

namespace stanze::graphical {
namespace {

constexpr Vec pitch{212, 78};
constexpr Vec room_size{172, 46};
constexpr std::size_t most_rooms = 400;

// None for a way that has no compass word in it.
std::optional<Point> compass_step(const std::string& direction) {
    const auto has = [&](const char* part) {
        return direction.find(part) != std::string::npos ? 1 : 0;
    };
    const Point step{has("east") - has("west"), has("south") - has("north")};
    return step != Point{} ? std::optional(step) : std::nullopt;
}

Point step_of(const std::string& direction) {
    return compass_step(direction).value_or(
        direction == "up" ? Point{0, -1} : (direction == "down" ? Point{0, 1} : Point{1, -1}));
}

// The nearest to the room that the way comes from, and of those the nearest to where it points.
Point free_cell_near(Point from, Point step, const std::set<Point>& taken) {
    for (int reach = 1;; ++reach) {
        std::optional<Point> best;
        const auto miss = [&](Point cell) {
            return (Vec::of(cell) - Vec::of(from) - Vec::of(step)).length();
        };
        for (int x = from.x + reach; x >= from.x - reach; --x) {
            for (int y = from.y - reach; y <= from.y + reach; ++y) {
                if (!taken.contains({x, y}) && (!best || miss({x, y}) < miss(*best))) {
                    best = Point{x, y};
                }
            }
        }
        if (best) {
            return *best;
        }
    }
}

void draw_way(Canvas& canvas, Vec origin, const std::vector<Vec>& corners,
              const std::string& direction) {
    const bool is_stair = direction == "up" || direction == "down";
    const double width = is_stair ? 8 : 4;
    const Colour colour = is_stair ? palette::silver : palette::violet;
    const auto place_of = [&](Vec cell) {
        return origin + Vec{cell.x * pitch.x, cell.y * pitch.y};
    };
    for (std::size_t next = 1; next < corners.size(); ++next) {
        canvas.line(place_of(corners[next - 1]), place_of(corners[next]), width, colour);
        if (next + 1 < corners.size()) {
            canvas.disc(place_of(corners[next]), width / 2, colour);
        }
    }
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
    // A room that lies up, down or in waits until the compass has placed all that it can.
    using Way = std::pair<Point, const ExitView*>;
    std::deque<Way> by_compass;
    std::deque<Way> others;
    const auto note_ways = [&](const EntityId& id) {
        if (const auto room = seen.find(id); room != seen.end()) {
            for (const ExitView& exit : room->second.exits) {
                (compass_step(exit.direction) ? by_compass : others)
                    .emplace_back(cells.at(id), &exit);
            }
        }
    };
    note_ways(here);
    while (!(by_compass.empty() && others.empty()) && cells.size() < most_rooms) {
        std::deque<Way>& waiting = by_compass.empty() ? others : by_compass;
        const auto [from, exit] = waiting.front();
        waiting.pop_front();
        if (!cells.contains(exit->to)) {
            taken.insert(cells[exit->to] = free_cell_near(from, step_of(exit->direction), taken));
            note_ways(exit->to);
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
    std::set<Point> taken;
    for (const auto& [id, cell] : cells) {
        taken.insert(cell);
    }
    studio.canvas.clip(box);
    for (const auto& [id, room] : seen) {
        for (const ExitView& exit : room.exits) {
            if (cells.contains(id) && cells.contains(exit.to)) {
                draw_way(studio.canvas, origin, way_between(cells.at(id), cells.at(exit.to), taken),
                         exit.direction);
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
