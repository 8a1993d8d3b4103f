#include "world/model/floor.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <random>
#include <set>

#include <rapidcheck.h>

#include "tests/support/catch.hpp"

namespace stanze::tests {
namespace {

using world::Floor;

// Squares of a grid, each there or not, so that what is on the floor can be told without geometry.
struct Tiles {
    static constexpr int count = 7;

    explicit Tiles(std::mt19937& random) : side(random() % 2 == 0 ? 1 : 10) {
        for (int tile = 0; tile < count * count; ++tile) {
            if (tile == 0 || random() % 10 < 7) {
                present.insert({tile % count, tile / count});
                squares.push_back(
                    rectangle({side * (tile % count), side * (tile / count)}, {side, side}));
            }
        }
    }

    Point middle_of(Point tile) const {
        return {(tile.x * side) + (side / 2), (tile.y * side) + (side / 2)};
    }

    bool cover(double x, double y) const {
        return std::ranges::any_of(present, [&](Point tile) {
            return std::max(std::abs((x / side) - tile.x - 0.5),
                            std::abs((y / side) - tile.y - 0.5)) < 0.5 + 1e-9;
        });
    }

    std::set<Point> joined_to_the_first() const {
        std::set<Point> joined{{}};
        for (std::deque<Point> waiting{{}}; !waiting.empty(); waiting.pop_front()) {
            const auto [x, y] = waiting.front();
            for (const Point next : {Point{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}}) {
                if (present.contains(next) && joined.insert(next).second) {
                    waiting.push_back(next);
                }
            }
        }
        return joined;
    }

    int side;
    std::set<Point> present;
    std::vector<Polygon> squares;
};

bool holds_all_along(const Path& path, const std::function<bool(double, double)>& test) {
    constexpr int steps = 101;
    for (std::size_t leg = 1; leg < path.size(); ++leg) {
        for (int step = 0; step <= steps; ++step) {
            const double share = 1.0 * step / steps;
            if (!test(std::lerp(path[leg - 1].x, path[leg].x, share),
                      std::lerp(path[leg - 1].y, path[leg].y, share))) {
                return false;
            }
        }
    }
    return true;
}

TEST_CASE("a path bends at the corner that is in its way") {
    Polygon outline{{0, 0}, {100, 0}, {100, 40}, {40, 40}, {40, 100}, {0, 100}};
    if (GENERATE(false, true)) {
        std::ranges::reverse(outline);
    }
    const Floor floor({outline}, {});
    CHECK(floor.path({90, 20}, {20, 90}) == Path{{90, 20}, {40, 40}, {20, 90}});
    CHECK(floor.path({90, 20}, {10, 10}) == Path{{90, 20}, {10, 10}});
}

TEST_CASE("a path takes a corridor one unit wide") {
    const Floor floor({rectangle({0, 0}, {100, 100}), rectangle({100, 50}, {100, 1}),
                       rectangle({200, 0}, {100, 100})},
                      {});
    CHECK(floor.path({10, 10}, {290, 90}) == Path{{10, 10}, {100, 50}, {200, 51}, {290, 90}});
}

TEST_CASE(
    "a place off the floor, in a hole or on an island gives the nearest that can be reached") {
    const Floor floor({rectangle({0, 0}, {100, 100}), rectangle({200, 0}, {50, 50})},
                      {rectangle({40, 40}, {20, 20})});
    CHECK(floor.path({10, 10}, {-30, 70}).back() == Point{0, 70});
    CHECK(floor.path({10, 10}, {58, 50}).back() == Point{60, 50});
    CHECK(floor.path({10, 10}, {220, 20}).back() == Point{100, 20});
    CHECK(floor.path({10, 10}, {50, 50}).back() == floor.path({90, 90}, {50, 50}).back());
}

TEST_CASE("areas that only share an edge are one floor") {
    std::mt19937 random(GENERATE(1752, 1762, 2048));
    const Tiles tiles(random);
    const Floor floor(tiles.squares, {});
    for (const Point tile : tiles.joined_to_the_first()) {
        CHECK(floor.path({0, 0}, tiles.middle_of(tile)).back() == tiles.middle_of(tile));
    }
}

TEST_CASE("on any floor of tiles a path stays on it, and arrives if it can") {
    CHECK(rc::check([](unsigned seed) {
        std::mt19937 random(seed);
        const Tiles tiles(random);
        const Floor floor(tiles.squares, {});
        for (const Point tile : tiles.joined_to_the_first()) {
            const Point to = tiles.middle_of(tile);
            const Path path = floor.path({0, 0}, to);
            RC_ASSERT(path.front() == Point{});
            RC_ASSERT(path.back() == to);
            RC_ASSERT(holds_all_along(path, [&](double x, double y) { return tiles.cover(x, y); }));
        }
    }));
}

TEST_CASE("among any holes a path keeps out of them, and no detour is shorter") {
    CHECK(rc::check([](unsigned seed) {
        std::mt19937 random(seed);
        const auto within = [&](Point corner, unsigned side) {
            return Point{corner.x + static_cast<int>(random() % side),
                         corner.y + static_cast<int>(random() % side)};
        };
        std::vector<Polygon> holes;
        for (int cell = 0; cell < 16; ++cell) {
            const Point corner{1 + (cell % 4 * 100), 1 + (cell / 4 * 100)};
            holes.push_back({within(corner, 98), within(corner, 98), within(corner, 98)});
        }
        const auto is_free = [&](double x, double y) {
            return std::ranges::none_of(holes, [&](const Polygon& hole) {
                double sides = 0;
                for (std::size_t at = 0; at < 3; ++at) {
                    const Point from = hole[at];
                    const Point to = hole[(at + 1) % 3];
                    const double turn =
                        ((to.x - from.x) * (y - from.y)) - ((to.y - from.y) * (x - from.x));
                    // Where a hole is thinner than a unit, it is rounded away.
                    sides += std::abs(turn) / distance(from, to) < 0.5 ? 0 : std::copysign(1, turn);
                }
                return std::abs(sides) == 3;
            });
        };
        const Floor floor({rectangle({0, 0}, {400, 400})}, holes);
        const Point from = floor.nearest(within({}, 400));
        const Point over = floor.nearest(within({}, 400));
        const Point wish = within({-50, -50}, 500);
        const Path path = floor.path(from, wish);
        RC_ASSERT(holds_all_along(path, is_free));
        RC_ASSERT(path.back() == floor.path(over, wish).back());
        RC_ASSERT(length_of(path) <=
                  length_of(floor.path(from, over)) + length_of(floor.path(over, wish)) + 1e-6);
        RC_ASSERT(std::abs(length_of(path) - length_of(floor.path(path.back(), from))) < 1e-6);
    }));
}

}  // namespace
}  // namespace stanze::tests
