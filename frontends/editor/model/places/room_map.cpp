#include "frontends/editor/model/places/room_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <unordered_map>

#include "frontends/editor/model/entries.hpp"
#include "world/model/directions.hpp"
#include "world/view/map_layout.hpp"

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

// An author may name a point of the compass in the world's language.
std::string_view bearing_of(std::string_view exit, Language language) {
    const world::Direction* known = world::compass_of(exit, language);
    return known != nullptr ? known->name : exit;
}

bool has_exit(const Json& room, std::string_view direction, Language language) {
    return std::ranges::any_of(room["exits"].items(), [&](const auto& exit) {
        return bearing_of(world::canonical_direction(exit->key), language) == direction;
    });
}

JsonPath exit_between(const Json& root, const std::string& from, const std::string& to) {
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
    std::vector<std::optional<Point>> pinned;
    for (const auto& room : rooms.items()) {
        positions.emplace(room->key, map.rooms.size());
        map.rooms.push_back({room->key, room->value["name"].text()});
        const Json cell = room->value["map"];
        pinned.push_back(cell ? std::optional(point_of(cell)) : std::nullopt);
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
    std::vector<world::MapLink> exits;
    for (Link& link : map.links) {
        link.has_way_back = pairs.contains({link.to, link.from});
        exits.push_back({link.from, link.to, bearing_of(link.direction, language_of(root))});
    }
    const std::size_t start = rooms.find(root["start"].text()).value_or(rooms.size());
    const auto cells = world::lay_out_map(pinned, exits, start, world::Strays::below);
    for (std::size_t room = 0; room < cells.size(); ++room) {
        map.rooms[room].cell = cells[room].value_or(world::MapCell{}).at;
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

std::string free_direction(const Json& room, Point heading, Language language) {
    auto bearings = compass;
    std::ranges::stable_sort(bearings, std::greater{}, [&](const Bearing& bearing) {
        const auto [x, y] = bearing.step;
        return ((x * heading.x) + (y * heading.y)) / std::hypot(x, y);
    });
    for (const Bearing& bearing : bearings) {
        if (!has_exit(room, bearing.direction, language)) {
            return bearing.direction;
        }
    }
    for (int count = 1;; ++count) {
        if (std::string way = "way " + std::to_string(count); !has_exit(room, way, language)) {
            return way;
        }
    }
}

Json connected(const NameIndex& names, const std::string& from, const std::string& to,
               Point heading) {
    Json root = names.root();
    const auto lead = [&](const std::string& here, const std::string& there, Point towards) {
        if (exit_between(root, here, there).empty()) {
            root = put(root,
                       {"rooms", here, "exits",
                        free_direction(root["rooms"][here], towards, language_of(root))},
                       Json::of(there));
        }
    };
    lead(from, to, heading);
    lead(to, from, {-heading.x, -heading.y});
    return root;
}

std::vector<JsonPath> both_ways(const Json& root, const JsonPath& exit) {
    const JsonPath back = exit_between(root, destination_of(root.at(exit)), exit[1]);
    return back.empty() || back == exit ? std::vector<JsonPath>{exit}
                                        : std::vector<JsonPath>{exit, back};
}

Json with_door(const NameIndex& names, const JsonPath& exit) {
    auto [root, door] = with_new_entry(names, {"things"}, "door");
    for (const JsonPath& side : both_ways(root, exit)) {
        if (!root.at(side / "door")) {
            root = put(root, side / "door", Json::of(door.back()));
        }
    }
    return root;
}

Json without_door(const NameIndex& names, const JsonPath& exit) {
    const Json door = names.root().at(exit / "door");
    Json root = names.root();
    for (const JsonPath& side : both_ways(root, exit)) {
        if (door && root.at(side / "door") == door) {
            root = taken_out(root, side / "door");
        }
    }
    const NameIndex after(root);
    const JsonPath thing{"things", door.text()};
    const bool is_spare = std::ranges::all_of(
        after.dependents_of(thing), [](const Mention& use) { return use.as == Mention::As::key; });
    return door && is_spare && root.at(thing).size() == 1 ? without_entry(after, thing) : root;
}

Json disconnected(const NameIndex& names, const JsonPath& exit) {
    Json root = without_door(names, exit);
    for (const JsonPath& side : both_ways(root, exit)) {
        root = without_entry(NameIndex(root), side);
    }
    return root;
}

}  // namespace stanze::editor
