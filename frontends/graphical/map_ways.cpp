#include "frontends/graphical/map_ways.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace stanze::graphical {
namespace {

// Off the middle of the gap between rooms, where diagonal ways cross.
constexpr Vec lane{0.46, 0.42};

bool is_in_the_way(Vec from, Vec to, Point room) {
    const Vec way = to - from;
    const Vec offset = Vec::of(room) - from;
    const double reach = ((std::abs(way.y) * room_fill.x) + (std::abs(way.x) * room_fill.y)) / 2;
    return std::abs((way.x * offset.y) - (way.y * offset.x)) < reach;
}

bool is_clear(Point from, Point to, const std::set<Point>& rooms) {
    const auto [left, right] = std::minmax(from.x, to.x);
    const auto [top, bottom] = std::minmax(from.y, to.y);
    for (auto room = rooms.lower_bound({left, top}); room != rooms.end() && room->x <= right;
         ++room) {
        if (room->y >= top && room->y <= bottom && *room != from && *room != to &&
            is_in_the_way(Vec::of(from), Vec::of(to), *room)) {
            return false;
        }
    }
    return true;
}

}  // namespace

std::vector<Vec> way_between(Point from, Point to, const std::set<Point>& rooms) {
    if (to < from) {
        std::vector<Vec> back = way_between(to, from, rooms);
        std::ranges::reverse(back);
        return back;
    }
    const Vec start = Vec::of(from);
    const Vec end = Vec::of(to);
    if ((to.x - from.x <= 1 && std::abs(to.y - from.y) <= 1) || is_clear(from, to, rooms)) {
        return {start, end};
    }
    // It leaves and enters beside the middle of a side, where a straight way may be.
    constexpr double beside = 0.2;
    const double down = to.y > from.y ? 1 : -1;
    if (from.y == to.y) {
        return {start + Vec{beside, 0}, start + Vec{beside, -lane.y}, end + Vec{-beside, -lane.y},
                end + Vec{-beside, 0}};
    }
    if (from.x == to.x) {
        return {start + Vec{0, beside}, start + Vec{lane.x, beside}, end + Vec{lane.x, -beside},
                end + Vec{0, -beside}};
    }
    const Vec turn{end.x - lane.x, start.y + (down * lane.y)};
    return {start + Vec{beside, 0},
            {start.x + beside, turn.y},
            turn,
            {turn.x, end.y - (down * beside)},
            end + Vec{0, -down * beside}};
}

}  // namespace stanze::graphical
