#include "world/rules/reach.hpp"

#include <algorithm>

#include "world/rules/conditions.hpp"
#include "world/rules/crossings.hpp"
#include "world/state/sight.hpp"

namespace stanze::world {
namespace {

bool can_pass(const State& state, Ref player, Ref room, const Exit& exit) {
    if (exit.door != none && state.is(Aspect::locked, exit.door)) {
        const Ref key = state[exit.door].key;
        if (key == none || player == none || !state.is_within(key, player)) {
            return false;
        }
    }
    return guard_of(state, room, exit) == none && may_hold(state, player, exit.conditions) &&
           barrier_across(state, player, room, exit) == none;
}

}  // namespace

Ref guard_of(const State& state, Ref room, const Exit& exit) {
    const auto company = state.maybe_characters_at(room);
    const auto guard = std::ranges::find_if(company, [&](Ref ref) {
        return std::ranges::count(state[ref].guards, exit.direction) > 0 &&
               state.is_at(ref, room) && state.is_in({Aspect::hostility, ref}, barring_hostility);
    });
    return guard == company.end() ? none : *guard;
}

void extend_reach(const State& state, Ref player, Ref from, ReachableRooms& reach) {
    if (from == none || !reach.try_emplace(from, player).second) {
        return;
    }
    std::vector<Ref> rooms{from};
    for (std::size_t next = 0; next < rooms.size(); ++next) {
        const Ref room = rooms[next];
        for (const Exit& exit : state[room].exits) {
            const Ref to = destination(state, room, exit);
            if (to != none && !reach.contains(to) && can_pass(state, player, room, exit)) {
                reach.emplace(to, player);
                rooms.push_back(to);
            }
        }
    }
    state.count_work(rooms.size());
}

ReachableRooms reach_of_players(const State& state) {
    ReachableRooms reach;
    for (const Ref player : state.present_players()) {
        extend_reach(state, player, state.place_of(player), reach);
    }
    if (reach.empty()) {
        extend_reach(state, none, state.world().start, reach);
    }
    return reach;
}

Ref place_within_reach(const State& state, Ref room) {
    if (reach_of_players(state).contains(room) && is_lit(state, room)) {
        return room;
    }
    const std::set<Ref>& players = state.present_players();
    for (const Ref player : players) {
        if (const Ref there = state.place_of(player); there != none && is_lit(state, there)) {
            return there;
        }
    }
    return players.empty() ? state.world().start : *players.begin();
}

}  // namespace stanze::world
