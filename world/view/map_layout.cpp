#include "world/view/map_layout.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <deque>
#include <tuple>

#include "world/model/directions.hpp"

namespace stanze::world {
namespace {

// No front-end shows more columns and rows than these on either side of the player.
constexpr Point map_reach{5, 8};
constexpr std::size_t most_mapped_rooms = 400;

// It is 0, 0 for a direction that has no compass word in it.
Point compass_step(std::string_view direction) {
    const auto has = [&](const char* part) {
        return direction.find(part) != std::string_view::npos ? 1 : 0;
    };
    return {has("east") - has("west"), has("south") - has("north")};
}

// This places rooms outwards from those that have a cell, by compass exits first.
class GridLayout {
public:
    GridLayout(std::size_t rooms, std::span<const MapLink> links) : cells(rooms), steps_(rooms) {
        for (const auto& [from, to, direction] : links) {
            Point step = compass_step(direction);
            const bool is_compass = step != Point{};
            if (!is_compass) {
                step = direction == "down" ? Point{0, 1} : Point{direction == "up" ? 0 : 1, -1};
            }
            steps_[from].push_back({{}, to, step, is_compass ? compass : other});
            steps_[to].push_back({{}, from, {-step.x, -step.y}, backwards});
        }
    }

    void place(std::size_t room, Point wish, bool off_level = false) {
        const Point at = taken_.contains(wish) ? free_cell_near(wish, {wish.x + 1, wish.y}) : wish;
        taken_.insert(at);
        cells[room] = {at, off_level};
        lowest = std::max(lowest, at.y);
        for (Step step : steps_[room]) {
            step.origin = at;
            waiting_.at(step.rank).push_back(step);
        }
    }

    // Places every room that is joined to one that has a cell.
    void spread() {
        bool off_level = false;
        const auto has_steps = [](const auto& steps) { return !steps.empty(); };
        for (auto* steps = std::ranges::find_if(waiting_, has_steps); steps != waiting_.end();
             steps = std::ranges::find_if(waiting_, has_steps)) {
            const auto [origin, to, by, rank] = steps->front();
            steps->pop_front();
            if (!cells[to]) {
                off_level = off_level || rank != compass;
                place(to, free_cell_near(origin, {origin.x + by.x, origin.y + by.y}), off_level);
            }
        }
    }

    std::vector<std::optional<MapCell>> cells;
    int lowest = 0;

private:
    // A step waits until all those of a lower rank have placed what they can.
    static constexpr std::size_t compass = 0;
    static constexpr std::size_t other = 1;
    static constexpr std::size_t backwards = 2;

    struct Step {
        Point origin;
        std::size_t to;
        Point by;
        std::size_t rank;
    };

    // Of the free cells that are nearest to the origin, this returns the nearest to the wish.
    Point free_cell_near(Point origin, Point wish) const {
        std::optional<Point> best;
        for (int reach = 1; !best; ++reach) {
            for (int x = -reach; x <= reach; ++x) {
                for (int y = -reach; y <= reach; y += std::abs(x) == reach ? 1 : 2 * reach) {
                    const Point cell{origin.x - x, origin.y + y};
                    if ((!best || distance(cell, wish) < distance(*best, wish)) &&
                        !taken_.contains(cell)) {
                        best = cell;
                    }
                }
            }
        }
        return *best;
    }

    std::vector<std::vector<Step>> steps_;
    std::array<std::deque<Step>, backwards + 1> waiting_;
    std::set<Point> taken_;
};

bool is_clear_between(Point from, Point to, const std::set<Point>& rooms) {
    const auto [top, bottom] = std::minmax(from.y, to.y);
    const int reach = ((bottom - top) * map_room_size.x) + ((to.x - from.x) * map_room_size.y);
    for (auto room = rooms.lower_bound({from.x, top}); room != rooms.end() && room->x <= to.x;
         ++room) {
        if (room->y >= top && room->y <= bottom && *room != from && *room != to &&
            std::abs(turn_of(from, to, *room)) * 2 * map_cell < reach) {
            return false;
        }
    }
    return true;
}

// Numbers the rooms, from the one in the list outwards, and returns the links between them.
std::vector<MapLink> explore(std::vector<MapRoom>& rooms,
                             const std::map<EntityId, RoomView>& seen) {
    std::map<EntityId, std::size_t> numbers{{rooms.front().id, 0}};
    std::vector<MapLink> links;
    for (std::size_t from = 0; from < std::min(rooms.size(), most_mapped_rooms); ++from) {
        const auto room = seen.find(rooms[from].id);
        if (room == seen.end()) {
            continue;
        }
        rooms[from].name = room->second.name;
        for (const ExitView& exit : room->second.exits) {
            const std::string_view direction = bearing_of(room->second, exit.direction);
            const EntityId& to = exit.to;
            rooms[from].up = rooms[from].up || direction == "up";
            rooms[from].down = rooms[from].down || direction == "down";
            if (numbers.try_emplace(to, rooms.size()).second) {
                rooms.push_back({to});
            }
            links.push_back({from, numbers.at(to), direction});
        }
    }
    return links;
}

}  // namespace

std::string_view bearing_of(const RoomView& room, std::string_view exit) {
    const Direction* compass =
        room.original.written ? compass_of(exit, room.original.written->language) : nullptr;
    return compass != nullptr ? compass->name : exit;
}

std::vector<std::optional<MapCell>> lay_out_map(std::span<const std::optional<Point>> pinned,
                                                std::span<const MapLink> links, std::size_t start,
                                                Strays strays) {
    constexpr int strays_in_a_row = 12;
    GridLayout layout(pinned.size(), links);
    for (std::size_t room = 0; room < pinned.size(); ++room) {
        if (const std::optional<Point>& cell = pinned[room]) {
            layout.place(room, *cell);
        }
    }
    if (start < pinned.size() && !pinned[start]) {
        layout.place(start, {});
    }
    layout.spread();
    Point stray;
    for (std::size_t room = 0; strays == Strays::below && room < pinned.size(); ++room) {
        if (!layout.cells[room]) {
            stray.y = stray.x == 0 ? layout.lowest + 1 : stray.y;
            layout.place(room, stray);
            layout.spread();
            stray.x = (stray.x + 1) % strays_in_a_row;
        }
    }
    return std::move(layout.cells);
}

Path route_between(Point from, Point to, const std::set<Point>& rooms) {
    if (to < from) {
        Path back = route_between(to, from, rooms);
        std::ranges::reverse(back);
        return back;
    }
    const auto [x, y] = Point{from.x * map_cell, from.y * map_cell};
    const Point end{to.x * map_cell, to.y * map_cell};
    if ((to.x - from.x <= 1 && std::abs(to.y - from.y) <= 1) || is_clear_between(from, to, rooms)) {
        return {{x, y}, end};
    }
    // A detour leaves a room beside the middle of its side, where a straight line may be. Its lane
    // is off the middle of the gap between rooms, where diagonal lines cross.
    constexpr int beside = 20;
    constexpr Point lane{46, 42};
    if (from.y == to.y) {
        return {{x + beside, y},
                {x + beside, y - lane.y},
                {end.x - beside, y - lane.y},
                {end.x - beside, y}};
    }
    if (from.x == to.x) {
        return {{x, y + beside},
                {x + lane.x, y + beside},
                {x + lane.x, end.y - beside},
                {x, end.y - beside}};
    }
    const int down = to.y > from.y ? 1 : -1;
    const Point turn{end.x - lane.x, y + (down * lane.y)};
    const int entry = end.y - (down * beside);
    return {{x + beside, y}, {x + beside, turn.y}, turn, {turn.x, entry}, {end.x, entry}};
}

MapView map_around(const EntityId& here, const std::map<EntityId, RoomView>& seen) {
    MapView map{{{here}}};
    const std::vector<MapLink> links = explore(map.rooms, seen);
    const auto cells = lay_out_map(std::vector<std::optional<Point>>(map.rooms.size()), links, 0,
                                   Strays::left_out);
    std::set<Point> taken;
    for (std::size_t room = 0; room < cells.size(); ++room) {
        const auto [at, off_level] = cells[room].value_or(MapCell{});
        taken.insert(map.rooms[room].at = at);
        map.rooms[room].off_level = off_level;
    }
    const auto is_far = [](const MapRoom& room) {
        return std::abs(room.at.x) > map_reach.x || std::abs(room.at.y) > map_reach.y;
    };
    std::set<std::tuple<std::size_t, std::size_t, bool>> drawn;
    for (const auto& [from, to, direction] : links) {
        const bool stairs = direction == "up" || direction == "down";
        if (from != to && !(is_far(map.rooms[from]) && is_far(map.rooms[to])) &&
            drawn.emplace(std::min(from, to), std::max(from, to), stairs).second) {
            map.lines.push_back(
                {route_between(map.rooms[from].at, map.rooms[to].at, taken), stairs});
        }
    }
    std::erase_if(map.rooms, is_far);
    return map;
}

}  // namespace stanze::world
