#include "world/state/placement.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <ranges>

#include "schema/limits.hpp"
#include "world/model/stock.hpp"

namespace stanze::world {
namespace {

constexpr Value origin = limits::coordinate + 1;
constexpr auto offsets = std::to_array<Point>(
    {{-55, 35}, {0, 0}, {110, 12}, {-110, -12}, {55, -35}, {190, -15}, {-190, 18}});

Point size_of(const Scenery& scenery) {
    return {scenery.fixed.width, scenery.fixed.screen.y};
}

// The offset is for the usual screen.
Point beside(const State& state, Ref room, Point point, Point offset) {
    const int height = scenery_of(state.world(), room).fixed.screen.y;
    return floor_of(state, room)
        .nearest({point.x + (offset.x * height / usual_screen.y),
                  point.y + (offset.y * height / usual_screen.y)});
}

Point own_offset(std::uint32_t number) {
    return offsets.at(number % offsets.size());
}

// Those who share an offset are scattered around it, or a crowd would look like seven people.
Point offset_in_crowd(std::uint32_t number) {
    const auto row = static_cast<int>((number - 1) / offsets.size() % 1000);
    const Point own = own_offset(number);
    return {own.x + (((row * 99) + 80) % 161) - 80, own.y + (((row * 23) + 30) % 61) - 30};
}

// In a crowd there is no helping it, so only the first few count.
bool hides_somebody(const State& state, Ref room, Ref who, Point place) {
    constexpr std::size_t few = 24;
    const auto company = state.maybe_at(room);
    const int shoulders = scenery_of(state.world(), room).fixed.screen.y / 8;
    return std::ranges::any_of(company | std::views::take(few), [&](Ref other) {
        return other != who && state[other].kind == Kind::character &&
               std::abs(position_of(state, room, other).x - place.x) < shoulders;
    });
}

Point first_position(const State& state, Ref room, Ref what) {
    const Scenery& scenery = scenery_of(state.world(), room);
    const auto& exits = state[room].exits;
    if (state.is_player(what)) {
        return beside(state, room, scenery.start, offset_in_crowd(number_of(state, what)));
    }
    if (const auto exit = std::ranges::find(exits, what, &Exit::door); exit != exits.end()) {
        return bounds_of(exit_area_of(state, room, *exit).area).foot();
    }
    constexpr std::uint32_t visitors = 100;
    const std::uint32_t rank =
        state[what].in == room ? state[what].rank : visitors + index_of(state.kind_of(what));
    return floor_of(state, room).nearest(stock::place(state[what], rank, size_of(scenery)));
}

}  // namespace

Value packed(Point point) {
    return ((point.x + origin) * 2 * origin) + point.y + origin;
}

Point unpacked(Value value) {
    return {static_cast<int>((value / (2 * origin)) - origin),
            static_cast<int>((value % (2 * origin)) - origin)};
}

const Scenery& scenery_of(const World& world, Ref room) {
    static const Scenery plain = stock::scenery();
    return world[room].scenery ? *world[room].scenery : plain;
}

const Floor& floor_of(const State& state, Ref room) {
    const auto& floors = scenery_of(state.world(), room).floors;
    const auto chosen = floors.find(static_cast<Symbol>(state.peek({Aspect::floor, room})));
    return (chosen != floors.end() ? chosen : floors.begin())->second;
}

ExitArea exit_area_of(const State& state, Ref room, const Exit& exit) {
    const Scenery& scenery = scenery_of(state.world(), room);
    const auto& portals = scenery.fixed.portals;
    const auto given = std::ranges::find(portals, exit.direction, &ExitArea::direction);
    return given != portals.end() ? *given : stock::exit_area(state[room], exit, size_of(scenery));
}

const Spot* spot_of(const State& state, Ref room, Ref what) {
    const auto& spots = scenery_of(state.world(), room).spots;
    const auto spot = spots.find(state.kind_of(what));
    const auto place = state.peek_ref(Aspect::place, what);
    const bool applies = spot != spots.end() && (place == room || place == state[what].in) &&
                         state.peek({Aspect::spot, what}) == 0;
    return applies ? &spot->second : nullptr;
}

Point position_of(const State& state, Ref room, Ref what) {
    while (true) {
        if (const Value moved_to = state.peek({Aspect::spot, what}); moved_to != 0) {
            return floor_of(state, room).nearest(unpacked(moved_to));
        }
        if (const Spot* spot = spot_of(state, room, what);
            spot != nullptr && (spot->at || !spot->area.empty())) {
            return spot->at.value_or(bounds_of(spot->area).foot());
        }
        const auto holder = state.peek_ref(Aspect::place, what);
        if (holder == room || holder == none) {
            return first_position(state, room, what);
        }
        what = holder;
    }
}

Point stand_by(const State& state, Ref room, Ref what, Ref who) {
    const Spot* spot = spot_of(state, room, what);
    if (spot != nullptr && !spot->area.empty() && state.world().is_region(what)) {
        const auto [least, most] = bounds_of(spot->area);
        return spot->stand.value_or(between(least, most, 0.5));
    }
    const Point at = position_of(state, room, what);
    const int side = position_of(state, room, who).x < at.x ? -1 : 1;
    const int gap = state[what].kind == Kind::character ? 130 : (state[what].fixed ? 100 : 55);
    const Point usual =
        spot != nullptr && spot->stand ? *spot->stand : beside(state, room, at, {side * gap, 4});
    for (const int aside : {0, side * 110, -side * 110}) {
        if (const Point place = beside(state, room, usual, {aside, 0});
            !hides_somebody(state, room, who, place)) {
            return place;
        }
    }
    return usual;
}

Point place_to_arrive(const State& state, Ref room, Ref who, Point entrance) {
    const auto& spots = scenery_of(state.world(), room).spots;
    const auto own = spots.find(who);
    if (const auto at = own != spots.end() ? own->second.at : std::nullopt) {
        return *at;
    }
    constexpr double share_of_the_way = 0.4;
    const Point middle = between(entrance, scenery_of(state.world(), room).start, share_of_the_way);
    const std::uint32_t number = number_of(state, who);
    for (std::uint32_t attempt = 0; attempt < offsets.size(); ++attempt) {
        if (const Point place = beside(state, room, middle, own_offset(number + attempt));
            !hides_somebody(state, room, who, place)) {
            return place;
        }
    }
    return beside(state, room, middle, offset_in_crowd(number));
}

Point place_to_drop(const State& state, Ref thing, Ref carrier) {
    const Ref room = state.place_of(carrier);
    const Point offset = own_offset(index_of(thing));
    return beside(state, room, position_of(state, room, carrier),
                  {offset.x / 2, 16 + (offset.y / 3)});
}

std::uint32_t number_of(const State& state, Ref character) {
    const std::string& id = state[character].id.value;
    std::uint32_t number = index_of(character);
    if (state.is_player(character)) {
        std::from_chars(id.data() + 1, id.data() + id.size(), number);
    }
    return number;
}

}  // namespace stanze::world
