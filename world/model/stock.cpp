#include "world/model/stock.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "world/model/directions.hpp"

namespace stanze::world::stock {
namespace {

struct Doorway {
    std::string_view direction;
    Point corner;
    Point size;
    Point stand;
};

constexpr auto doorways = std::to_array<Doorway>({
    {"north", {565, 170}, {150, 220}, {640, 402}},
    {"", {740, 170}, {150, 220}, {815, 402}},
    {"", {390, 170}, {150, 220}, {465, 402}},
    {"northeast", {915, 170}, {150, 220}, {990, 402}},
    {"northwest", {215, 170}, {150, 220}, {290, 402}},
    {"east", {1105, 205}, {150, 340}, {1130, 500}},
    {"west", {25, 205}, {150, 340}, {150, 500}},
    {"south", {530, 540}, {220, 60}, {640, 578}},
    {"southeast", {950, 540}, {220, 60}, {1060, 578}},
    {"southwest", {110, 540}, {220, 60}, {220, 578}},
});

constexpr std::size_t set_places = 6;
using Places = std::array<Point, set_places>;
constexpr Places fixed_places{
    {{420, 455}, {870, 455}, {290, 485}, {1010, 485}, {545, 435}, {745, 435}}};
constexpr Places loose_places{
    {{810, 545}, {400, 555}, {950, 530}, {290, 540}, {500, 520}, {720, 500}}};
constexpr Places peoples_places{
    {{790, 475}, {490, 485}, {940, 500}, {340, 510}, {640, 450}, {1060, 540}}};

Point scaled(Point point, Point size) {
    return {point.x * size.x / usual_screen.x, point.y * size.y / usual_screen.y};
}

// An exit that has no side of its own gets the next doorway that is free.
Doorway doorway_for(const Entity& room, const Exit& exit) {
    const auto own = [](const Exit& any) {
        return std::ranges::find(doorways,
                                 any.compass != nullptr ? any.compass->name : any.direction,
                                 &Doorway::direction);
    };
    if (own(exit) != doorways.end()) {
        return *own(exit);
    }
    std::vector<const Doorway*> free;
    for (const Doorway& doorway : doorways) {
        if (std::ranges::none_of(room.exits,
                                 [&](const Exit& any) { return own(any) == &doorway; })) {
            free.push_back(&doorway);
        }
    }
    const auto earlier = std::count_if(room.exits.data(), &exit,
                                       [&](const Exit& any) { return own(any) == doorways.end(); });
    // If they run out, each further one stands a little in front of one that is taken.
    Doorway doorway = *free[static_cast<std::size_t>(earlier) % free.size()];
    doorway.corner.x += static_cast<int>(earlier / std::ssize(free)) * 45;
    return doorway;
}

}  // namespace

Polygon floor(Point size) {
    Polygon corners{{230, 400}, {1050, 400}, {1200, 580}, {80, 580}};
    for (Point& corner : corners) {
        corner = scaled(corner, size);
    }
    return corners;
}

Scenery scenery(Point size) {
    const Polygon corners = floor(size);
    return {.fixed = {.depth = {corners[0].y, corners[2].y, 0.72, 1}},
            .floors = {{Symbol::empty, Floor({corners}, {})}},
            .start = scaled({640, 515}, size)};
}

ExitArea exit_area(const Entity& room, const Exit& exit, Point size) {
    const Doorway doorway = doorway_for(room, exit);
    return {exit.direction, rectangle(scaled(doorway.corner, size), scaled(doorway.size, size)),
            scaled(doorway.stand, size)};
}

Point place(const Entity& entity, std::uint32_t rank, Point size) {
    if (rank < set_places) {
        const Places& things = entity.fixed ? fixed_places : loose_places;
        return scaled((entity.kind == Kind::character ? peoples_places : things).at(rank), size);
    }
    // Multiples of these two fill a rectangle evenly, however many are taken.
    // The three kinds start far apart among them.
    const std::uint32_t turn =
        rank + (entity.kind == Kind::character ? 1000 : (entity.fixed ? 2000 : 0));
    const double across = std::fmod(turn * 0.754878, 1.0);
    const double down = std::fmod(turn * 0.569840, 1.0);
    const double margin = 240 - (down * 110);
    return scaled({static_cast<int>(std::lerp(margin, usual_screen.x - margin, across)),
                   420 + static_cast<int>(down * 150)},
                  size);
}

}  // namespace stanze::world::stock
