#include "world/rules/walking.hpp"

#include <algorithm>
#include <ranges>

#include "schema/protocol/walking_pace.hpp"
#include "world/rules/attention.hpp"
#include "world/rules/crossings.hpp"
#include "world/rules/triggers.hpp"
#include "world/state/placement.hpp"
#include "world/state/sight.hpp"

namespace stanze::world {
namespace {

double seconds_to_draw(const State& state, Ref who, const Path& path) {
    constexpr double stride = 20;
    const Backdrop& backdrop = scenery_of(state.world(), state.place_of(who)).fixed;
    const auto own_speed = static_cast<double>(state.peek({Aspect::speed, who}));
    const auto speed_at = [&](Point point) { return walking_speed(backdrop, own_speed, point.y); };
    const double length = length_of(path);
    const int strides = static_cast<int>(length / stride) + 1;
    double seconds = 0;
    for (int step = 0; step < strides; ++step) {
        seconds += length / strides / speed_at(along(path, length * (step + 0.5) / strides));
    }
    return seconds / walking_haste(own_speed, length / speed_at(path.front()));
}

void follow(Turn& turn, Ref who, Path path) {
    if (path.front() != path.back()) {
        turn.set({Aspect::spot, who}, packed(path.back()));
        turn.set({Aspect::set_out, who}, 0);
        turn.set({Aspect::facing, who}, 0);
        if (!turn.world().cutscenes.empty()) {
            turn.tempo.seconds_of_walking += seconds_to_draw(turn.state(), who, path);
        }
        if (!turn.tempo.is_skipping) {
            turn.note(happening::Walked{who, std::move(path)});
        }
    }
}

auto regions_in(const World& world, Ref room) {
    const auto [first, last] = world.regions.equal_range(room);
    return std::ranges::subrange(first, last) | std::views::values;
}

// Returns the part of the path that has been walked after so far.
Path start_of(const Path& path, double length) {
    Path start{path.front()};
    double walked = 0;
    for (std::size_t next = 1; next < path.size(); ++next) {
        walked += distance(path[next - 1], path[next]);
        if (walked < length) {
            start.push_back(path[next]);
        }
    }
    start.push_back(along(path, length));
    return start;
}

// Cuts the actor's path short of the first barrier, and returns that. Anybody may walk out of one.
Ref stop_at_barrier(const Turn& turn, Path& path) {
    const State& state = turn.state();
    Ref first = none;
    for (const Ref region : regions_in(state.world(), turn.room())) {
        const Spot* spot = spot_of(state, turn.room(), region);
        if (spot == nullptr || spot->area.empty() || !is_barred_from(state, turn.actor(), region)) {
            continue;
        }
        bool was_outside = false;
        for (int walked = 0, length = static_cast<int>(length_of(path)) + 1; walked <= length;
             ++walked) {
            const bool is_outside = side_of(spot->area, along(path, walked)) == Side::outside;
            if (was_outside && !is_outside) {
                path = start_of(path, walked - 1);
                first = region;
                break;
            }
            was_outside = is_outside;
        }
    }
    return first;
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
                    (state[region].crossing || is_in_sight(state, turn.actor(), region))) {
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
        Path path = floor_of(state, room).path(position_of(state, room, who), to);
        if (who == turn.actor()) {
            if (!check_not_held(state, who)) {
                return;
            }
            stop_at_barrier(turn, path);
            turn.tempo.seconds_of_walking = 0;  // Front-ends hurry one who types ahead.
        }
        follow(turn, who, std::move(path));
    }
}

void walk_by_rule(Turn& turn, Ref who, Point to) {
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
    if (const Tried free = check_not_held(state, turn.actor()); !free) {
        turn.note(free.error());
        return;
    }
    put_everything_away(turn, turn.actor());
    const Floor& floor = floor_of(state, turn.room());
    Point from = position_of(state, turn.room(), turn.actor());
    if (const Value set_out = state.peek({Aspect::set_out, turn.actor()});
        set_out != 0 && short_by > 0) {
        const Path last = floor.path(unpacked(set_out), from);
        from = along(last, std::max(0.0, length_of(last) - short_by));
    }
    Path path = floor.path(from, to);
    const Ref barrier = stop_at_barrier(turn, path);
    follow(turn, turn.actor(), path);
    turn.set({Aspect::set_out, turn.actor()}, packed(path.front()));
    if (state.is_player(turn.actor())) {
        cross_regions_on(turn, path);
    }
    if (barrier != none && state.is_at(turn.actor(), state[barrier].in)) {
        turn.note(refusal_at(state, barrier).error());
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
