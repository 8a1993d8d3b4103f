#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "schema/lookup.hpp"
#include "schema/protocol/view.hpp"

namespace stanze::agents {

// This knows the rooms of a mind's territory, and the shortest ways through them.
class RouteMap {
public:
    struct Way {
        int steps = 0;
        std::string first;  // This is the direction of the first step.
    };

    struct Detours {
        std::vector<std::pair<EntityId, std::string>> blocked;  // Each is a room and a direction.
        EntityId avoided;                                       // No way passes through this room.

        bool operator==(const Detours&) const = default;
    };

    RouteMap() = default;
    RouteMap(const std::vector<RoomView>& map, const std::vector<EntityId>& territory);

    // Corrects the map by what is seen, and finds the ways from there.
    void look_from(const RoomView& room, Detours detours);

    // Returns null if it knows of no way.
    const Way* way_to(const EntityId& room) const { return find_under(ways_, room); }
    const std::vector<EntityId>& reachable() const { return nearest_first_; }
    bool are_neighbours(const EntityId& from, const EntityId& to) const;
    std::string name_of(const EntityId& room) const;

private:
    struct Known {
        RoomView outline;
        bool is_own = false;
    };

    bool correct(const RoomView& room);
    void find_ways();

    std::unordered_map<EntityId, Known> rooms_;
    EntityId here_;
    Detours detours_;
    std::unordered_map<EntityId, Way> ways_;
    std::vector<EntityId> nearest_first_;
};

}  // namespace stanze::agents
