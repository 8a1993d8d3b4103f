#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "schema/protocol/view.hpp"

namespace stanze::agents {

// The rooms of a mind's territory, and the shortest ways through them.
class Atlas {
public:
    struct Way {
        int steps = 0;
        std::string first;  // A direction.
    };

    struct Detours {
        std::vector<std::pair<EntityId, std::string>> barred;  // Exits.
        EntityId shunned;                                      // A room not to pass through.

        bool operator==(const Detours&) const = default;
    };

    Atlas() = default;
    Atlas(const std::vector<RoomView>& map, const std::vector<EntityId>& territory);

    // Corrects the map by what is seen, and finds the ways from there.
    void look_from(const RoomView& room, Detours detours);

    // Null if it knows of none.
    const Way* way_to(const EntityId& room) const;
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
