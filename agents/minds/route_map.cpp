#include "agents/minds/route_map.hpp"

#include <algorithm>
#include <utility>

namespace stanze::agents {

RouteMap::RouteMap(const std::vector<RoomView>& map, const std::vector<EntityId>& territory) {
    for (const RoomView& room : map) {
        rooms_[room.id].outline = room;
    }
    for (const EntityId& room : territory) {
        rooms_[room].is_own = true;
    }
}

void RouteMap::look_from(const RoomView& room, Detours detours) {
    if (correct(room) || room.id != here_ || detours != detours_) {
        here_ = room.id;
        detours_ = std::move(detours);
        find_ways();
    }
}

// An exit that a known room's outline lacks is one that the mind may not take.
bool RouteMap::correct(const RoomView& room) {
    const auto [known, is_new] = rooms_.try_emplace(room.id);
    if (is_new) {
        known->second.outline = {.id = room.id, .name = room.name, .exits = room.exits};
    }
    bool has_changed = is_new;
    for (ExitView& exit : known->second.outline.exits) {
        const auto seen = std::ranges::find(room.exits, exit.direction, &ExitView::direction);
        const EntityId to = seen == room.exits.end() ? EntityId{} : seen->to;
        has_changed = std::exchange(exit.to, to) != to || has_changed;
    }
    return has_changed;
}

void RouteMap::find_ways() {
    ways_ = {{here_, {}}};
    nearest_first_ = {here_};
    for (std::size_t next = 0; next < nearest_first_.size(); ++next) {
        const EntityId from = nearest_first_[next];
        if (next > 0 && from == detours_.avoided) {
            continue;
        }
        const Way way = ways_.at(from);
        for (const auto& [direction, to, label] : rooms_.at(from).outline.exits) {
            const auto beyond = rooms_.find(to);
            if (beyond != rooms_.end() && beyond->second.is_own &&
                std::ranges::count(detours_.blocked, std::pair(from, direction)) == 0 &&
                ways_.try_emplace(to, Way{way.steps + 1, next == 0 ? direction : way.first})
                    .second) {
                nearest_first_.push_back(to);
            }
        }
    }
}

bool RouteMap::are_neighbours(const EntityId& from, const EntityId& to) const {
    const auto found = rooms_.find(from);
    return found != rooms_.end() &&
           std::ranges::count(found->second.outline.exits, to, &ExitView::to) > 0;
}

std::string RouteMap::name_of(const EntityId& room) const {
    const auto found = rooms_.find(room);
    return found == rooms_.end() ? room.value : found->second.outline.name;
}

}  // namespace stanze::agents
