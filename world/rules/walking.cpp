#include "world/rules/walking.hpp"

#include <algorithm>
#include <ranges>

#include "world/rules/triggers.hpp"
#include "world/state/placement.hpp"
#include "world/state/sight.hpp"

namespace stanze::world {
namespace {

void follow(Turn& turn, Ref who, Path path) {
    if (path.front() != path.back()) {
        turn.set({Aspect::spot, who}, packed(path.back()));
        turn.set({Aspect::set_out, who}, 0);
        turn.set({Aspect::facing, who}, 0);
        turn.note(happening::Walked{who, std::move(path)});
    }
}

auto regions_in(const World& world, Ref room) {
    const auto [first, last] = world.regions.equal_range(room);
    return std::ranges::subrange(first, last) | std::views::values;
}

// It stops once a rule has moved the walker.
void cross_regions_on(Turn& turn, const Path& path) {
    const State& state = turn.state();
    const Ref room = turn.room();
    const Cell own_spot{Aspect::spot, turn.actor()};
    const Value destination = state.peek(own_spot);
    const int length =
        state.world().regions.contains(room) ? static_cast<int>(length_of(path)) + 1 : -1;
    for (int walked = 0; walked <= length; ++walked) {
        for (const Ref region : regions_in(state.world(), room)) {
            if (turn.room() != room || state.peek(own_spot) != destination) {
                return;
            }
            const Spot* spot = spot_of(state, room, region);
            if (spot != nullptr && !spot->area.empty()) {
                const bool is_inside = side_of(spot->area, along(path, walked)) != Side::outside;
                if (is_inside != state.is(Aspect::inside, turn.actor(), index_of(region)) &&
                    is_in_sight(state, turn.actor(), region)) {
                    cross(turn, region, is_inside);
                }
            }
        }
    }
}

}  // namespace

void walk(Turn& turn, Ref who, Point to) {
    const State& state = turn.state();
    if (const Ref room = state.oracle() == nullptr ? state.place_of(who) : none; room != none) {
        follow(turn, who, floor_of(state, room).path(position_of(state, room, who), to));
    }
}

void walk_in(Turn& turn, Ref from) {
    const State& state = turn.state();
    if (state.oracle() != nullptr) {
        return;
    }
    const Ref room = turn.room();
    const auto& exits = state[room].exits;
    if (const auto back = std::ranges::find(exits, from, &Exit::to); back != exits.end()) {
        const Point entrance = exit_area_of(state, room, *back).stand;
        follow(turn, turn.actor(),
               floor_of(state, room)
                   .path(entrance, place_to_arrive(state, room, turn.actor(), entrance)));
    }
}

void stroll(Turn& turn, Point to, int short_by) {
    const State& state = turn.state();
    const Floor& floor = floor_of(state, turn.room());
    Point from = position_of(state, turn.room(), turn.actor());
    if (const Value set_out = state.peek({Aspect::set_out, turn.actor()});
        set_out != 0 && short_by > 0) {
        const Path last = floor.path(unpacked(set_out), from);
        from = along(last, std::max(0.0, length_of(last) - short_by));
    }
    const Path path = floor.path(from, to);
    follow(turn, turn.actor(), path);
    turn.set({Aspect::set_out, turn.actor()}, packed(path.front()));
    if (state.is_player(turn.actor())) {
        cross_regions_on(turn, path);
    }
}

void cross(Turn& turn, Ref region, bool inwards) {
    if (turn.state().is(Aspect::inside, turn.actor(), index_of(region)) != inwards) {
        turn.set({Aspect::inside, turn.actor(), index_of(region)}, inwards ? 1 : 0);
        fire(turn, inwards ? occasion::enter : occasion::leave, region);
    }
}

void leave_regions(Turn& turn) {
    for (const Ref region : regions_in(turn.world(), turn.room())) {
        cross(turn, region, /*inwards=*/false);
    }
}

}  // namespace stanze::world
