#include "frontends/editor/model/places/room_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <set>
#include <unordered_map>

#include "frontends/editor/model/entries.hpp"
#include "world/model/directions.hpp"

namespace stanze::editor {
namespace {

struct Bearing {
    const char* direction;
    Point step;
};

constexpr auto compass = std::to_array<Bearing>({{"north", {0, -1}},
                                                 {"east", {1, 0}},
                                                 {"south", {0, 1}},
                                                 {"west", {-1, 0}},
                                                 {"northeast", {1, -1}},
                                                 {"southeast", {1, 1}},
                                                 {"southwest", {-1, 1}},
                                                 {"northwest", {-1, -1}}});

Point step_for(const std::string& direction) {
    const auto* bearing = std::ranges::find(compass, direction, &Bearing::direction);
    if (bearing != compass.end()) {
        return bearing->step;
    }
    return direction == "up" ? Point{1, -1} : Point{direction == "out" ? -1 : 1, 1};
}

class Surveyor {
public:
    explicit Surveyor(RoomMap& map)
        : map_(map), is_placed_(map.rooms.size()), neighbours_(map.rooms.size()) {
        for (const RoomMap::Link& way : map.links) {
            const Point step = step_for(way.direction);
            neighbours_[way.from].emplace_back(way.to, step);
            neighbours_[way.to].emplace_back(way.from, Point{-step.x, -step.y});
        }
    }

    void place(std::size_t room, Point cell, Point onward = {1, 0}) {
        while (!taken_.insert(cell).second) {
            cell = {cell.x + onward.x, cell.y + onward.y};
        }
        map_.rooms[room].cell = cell;
        is_placed_[room] = true;
        lowest_ = std::max(lowest_, cell.y);
    }

    // A room that is joined to none so far goes below the rest.
    void spread_from(std::size_t first) {
        constexpr int strays_in_a_row = 12;
        if (!is_placed_[first] && spread_.empty()) {
            place(first, {});
        } else if (!is_placed_[first]) {
            stray_.y = stray_.x == 0 ? lowest_ + 1 : stray_.y;
            place(first, stray_);
            stray_.x = (stray_.x + 1) % strays_in_a_row;
        }
        for (std::deque<std::size_t> queue{first}; !queue.empty(); queue.pop_front()) {
            if (!spread_.insert(queue.front()).second) {
                continue;
            }
            const Point from = map_.rooms[queue.front()].cell;
            for (const auto& [room, step] : neighbours_[queue.front()]) {
                if (!is_placed_[room]) {
                    place(room, {from.x + step.x, from.y + step.y}, step);
                }
                queue.push_back(room);
            }
        }
    }

private:
    RoomMap& map_;
    std::vector<bool> is_placed_;
    std::vector<std::vector<std::pair<std::size_t, Point>>> neighbours_;
    std::set<Point> taken_;
    std::set<std::size_t> spread_;
    Point stray_;
    int lowest_ = 0;
};

bool has_exit(const Json& room, std::string_view direction) {
    return std::ranges::any_of(room["exits"].items(), [&](const auto& exit) {
        return world::canonical_direction(exit->key) == direction;
    });
}

Path exit_between(const Json& root, const std::string& from, const std::string& to) {
    const Json exits = root["rooms"][from]["exits"];
    for (const auto& exit : exits.items()) {
        if (destination_of(exit->value) == to) {
            return {"rooms", from, "exits", exit->key};
        }
    }
    return {};
}

}  // namespace

RoomMap RoomMap::of(const Json& root) {
    RoomMap map;
    const Json rooms = root["rooms"];
    std::unordered_map<std::string_view, std::size_t> positions;
    for (const auto& room : rooms.items()) {
        positions.emplace(room->key, map.rooms.size());
        map.rooms.push_back({room->key, room->value["name"].text()});
    }
    std::set<std::pair<std::size_t, std::size_t>> pairs;
    for (std::size_t from = 0; from < rooms.size(); ++from) {
        const Json exits = rooms[from]["exits"];
        for (const auto& exit : exits.items()) {
            if (const auto to = positions.find(destination_of(exit->value));
                to != positions.end()) {
                pairs.emplace(from, to->second);
                map.links.push_back({from, to->second, world::canonical_direction(exit->key),
                                     static_cast<bool>(exit->value["door"]),
                                     exit->value["if"].size() > 0});
            }
        }
    }
    for (Link& way : map.links) {
        way.has_way_back = pairs.contains({way.to, way.from});
    }
    Surveyor surveyor(map);
    std::vector<std::size_t> order;
    if (const auto start = positions.find(root["start"].text()); start != positions.end()) {
        order.push_back(start->second);
    }
    for (std::size_t room = 0; room < rooms.size(); ++room) {
        if (const Json cell = rooms[room]["map"]) {
            surveyor.place(room, point_of(cell));
            order.push_back(room);
        }
    }
    std::ranges::for_each(order, [&](std::size_t room) { surveyor.spread_from(room); });
    for (std::size_t room = 0; room < rooms.size(); ++room) {
        surveyor.spread_from(room);
    }
    return map;
}

const RoomMap::Room* RoomMap::room_at(Point cell) const {
    const auto found = std::ranges::find(rooms, cell, &Room::cell);
    return found == rooms.end() ? nullptr : &*found;
}

const RoomMap::Room* RoomMap::room_called(std::string_view id) const {
    const auto found = std::ranges::find(rooms, id, &Room::id);
    return found == rooms.end() ? nullptr : &*found;
}

std::string destination_of(const Json& exit) {
    return (exit.is(Json::Type::text) ? exit : exit["to"]).text();
}

std::string free_direction(const Json& room, Point heading) {
    auto bearings = compass;
    std::ranges::stable_sort(bearings, std::greater{}, [&](const Bearing& bearing) {
        const auto [x, y] = bearing.step;
        return ((x * heading.x) + (y * heading.y)) / std::hypot(x, y);
    });
    for (const Bearing& bearing : bearings) {
        if (!has_exit(room, bearing.direction)) {
            return bearing.direction;
        }
    }
    for (int count = 1;; ++count) {
        if (std::string way = "way " + std::to_string(count); !has_exit(room, way)) {
            return way;
        }
    }
}

Json connected(const Names& names, const std::string& from, const std::string& to, Point heading) {
    Json root = names.root();
    const auto lead = [&](const std::string& here, const std::string& there, Point towards) {
        if (exit_between(root, here, there).empty()) {
            root = put(root, {"rooms", here, "exits", free_direction(root["rooms"][here], towards)},
                       Json::of(there));
        }
    };
    lead(from, to, heading);
    lead(to, from, {-heading.x, -heading.y});
    return root;
}

std::vector<Path> both_ways(const Json& root, const Path& exit) {
    const Path back = exit_between(root, destination_of(root.at(exit)), exit[1]);
    return back.empty() || back == exit ? std::vector<Path>{exit} : std::vector<Path>{exit, back};
}

Json with_door(const Names& names, const Path& exit) {
    auto [root, door] = with_new_entry(names, {"things"}, "door");
    for (const Path& side : both_ways(root, exit)) {
        if (!root.at(side / "door")) {
            root = put(root, side / "door", Json::of(door.back()));
        }
    }
    return root;
}

Json without_door(const Names& names, const Path& exit) {
    const Json door = names.root().at(exit / "door");
    Json root = names.root();
    for (const Path& side : both_ways(root, exit)) {
        if (door && root.at(side / "door") == door) {
            root = taken_out(root, side / "door");
        }
    }
    const Names after(root);
    const Path thing{"things", door.text()};
    const bool is_spare = std::ranges::all_of(
        after.dependents_of(thing), [](const Mention& use) { return use.as == Mention::As::key; });
    return door && is_spare && root.at(thing).size() == 1 ? without_entry(after, thing) : root;
}

Json disconnected(const Names& names, const Path& exit) {
    Json root = without_door(names, exit);
    for (const Path& side : both_ways(root, exit)) {
        root = without_entry(Names(root), side);
    }
    return root;
}

}  // namespace stanze::editor
