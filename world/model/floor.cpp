#include "world/model/floor.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <queue>
#include <utility>

#include <polyclipping/clipper.hpp>

#include "world/model/lists.hpp"

namespace stanze::world {
namespace {

namespace clipper = ClipperLib;

// Clipper does not always join polygons that only share an edge. So they are merged on a finer
// grid, having been swollen by a hair.
clipper::Paths merged(const std::vector<Polygon>& polygons) {
    constexpr clipper::cInt fineness = 1024;
    constexpr double hair = 4;
    clipper::ClipperOffset sweller;
    for (const Polygon& polygon : polygons) {
        clipper::Path path;
        for (const Point point : polygon) {
            path.emplace_back(point.x * fineness, point.y * fineness);
        }
        clipper::Paths untangled;
        clipper::SimplifyPolygon(path, untangled, clipper::pftNonZero);
        sweller.AddPaths(untangled, clipper::jtMiter, clipper::etClosedPolygon);
    }
    clipper::Paths paths;
    sweller.Execute(paths, hair);
    for (clipper::Path& path : paths) {
        for (clipper::IntPoint& point : path) {
            point = {std::llround(static_cast<double>(point.X) / fineness),
                     std::llround(static_cast<double>(point.Y) / fineness)};
        }
    }
    return paths;
}

Polygon polygon_of(const clipper::PolyNode& node) {
    return transformed(node.Contour, [](const clipper::IntPoint& point) {
        return Point{static_cast<int>(point.X), static_cast<int>(point.Y)};
    });
}

bool are_opposite(std::int64_t first, std::int64_t second) {
    return (first < 0 && second > 0) || (first > 0 && second < 0);
}

// Says whether a line leaves the floor over the edge that starts at `at`, or at that corner.
bool leaves_by(Point before, Point at, Point after, Point from, Point to) {
    const std::int64_t ahead = turn_of(at, after, to);
    if (at != to && lies_between(from, to, at)) {
        const bool is_behind_last = turn_of(before, at, to) < 0;
        return turn_of(before, at, after) >= 0 ? ahead < 0 || is_behind_last
                                               : ahead < 0 && is_behind_last;
    }
    return ahead < 0 && turn_of(at, after, from) >= 0 &&
           are_opposite(turn_of(from, to, at), turn_of(from, to, after));
}

// Of two as near, always the same one counts as nearer.
bool is_nearer(Point point, Point first, Point second) {
    const auto rank = [&](Point other) {
        const std::int64_t across = other.x - point.x;
        const std::int64_t down = other.y - point.y;
        return std::pair((across * across) + (down * down), other);
    };
    return rank(first) < rank(second);
}

// Returns the whole points around the nearest point of an edge.
std::array<Point, 4> points_near_edge(Point from, Point to, Point point) {
    const double across = to.x - from.x;
    const double down = to.y - from.y;
    const double share = std::clamp((((point.x - from.x) * across) + ((point.y - from.y) * down)) /
                                        ((across * across) + (down * down)),
                                    0.0, 1.0);
    const int x = static_cast<int>(std::floor(from.x + (across * share)));
    const int y = static_cast<int>(std::floor(from.y + (down * share)));
    return {{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}};
}

}  // namespace

Floor::Floor(const std::vector<Polygon>& areas, const std::vector<Polygon>& holes) {
    clipper::Clipper cutter(clipper::ioStrictlySimple);
    cutter.AddPaths(merged(areas), clipper::ptSubject, true);
    cutter.AddPaths(merged(holes), clipper::ptClip, true);
    clipper::PolyTree tree;
    cutter.Execute(clipper::ctDifference, tree, clipper::pftNonZero, clipper::pftNonZero);
    for (const clipper::PolyNode* node = tree.GetFirst(); node != nullptr; node = node->GetNext()) {
        if (!node->IsHole()) {
            Island& island = islands_.emplace_back(Island{{polygon_of(*node)}});
            for (const clipper::PolyNode* hole : node->Childs) {
                island.rings.push_back(polygon_of(*hole));
            }
            island.link_corners();
        }
    }
}

Point Floor::nearest(Point point) const {
    if (contains(point)) {
        return point;
    }
    Point best = islands_.front().rings.front().front();
    for (const Island& island : islands_) {
        const Point own = island.nearest(point);
        best = is_nearer(point, own, best) ? own : best;
    }
    return best;
}

Path Floor::path(Point from, Point to) const {
    from = nearest(from);
    const Island& island = *island_of(from);
    to = island.nearest(to);
    return island.is_clear(from, to) ? Path{from, to} : island.search(from, to);
}

const Floor::Island* Floor::island_of(Point point) const {
    const auto found = std::ranges::find_if(
        islands_, [&](const Island& island) { return island.contains(point); });
    return found == islands_.end() ? nullptr : &*found;
}

// A line that would go on into the wall is no part of a shortest path.
bool Floor::Corner::is_touched_from(Point point) const {
    return !are_opposite(turn_of(point, at, before), turn_of(point, at, after));
}

void Floor::Island::link_corners() {
    for (const Polygon& ring : rings) {
        for (std::size_t index = 0; index < ring.size(); ++index) {
            const Corner corner{ring[index], ring[(index + 1) % ring.size()],
                                ring[(index + 2) % ring.size()]};
            if (turn_of(corner.before, corner.at, corner.after) < 0) {
                corners.push_back(corner);
            }
        }
    }
    for (std::size_t first = 0; first < corners.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            Corner& one = corners[first];
            Corner& other = corners[second];
            if (one.is_touched_from(other.at) && other.is_touched_from(one.at) &&
                is_clear(one.at, other.at)) {
                one.neighbours.push_back(second);
                other.neighbours.push_back(first);
            }
        }
    }
}

bool Floor::Island::contains(Point point) const {
    return side_of(rings.front(), point) != Side::outside &&
           std::none_of(rings.begin() + 1, rings.end(),
                        [&](const Polygon& hole) { return side_of(hole, point) == Side::inside; });
}

bool Floor::Island::is_clear(Point from, Point to) const {
    for (const Polygon& ring : rings) {
        Point before = ring[ring.size() - 2];
        Point at = ring.back();
        for (const Point after : ring) {
            if (leaves_by(before, at, after, from, to)) {
                return false;
            }
            before = std::exchange(at, after);
        }
    }
    return true;
}

Point Floor::Island::nearest(Point point) const {
    if (contains(point)) {
        return point;
    }
    Point best = rings.front().front();
    const auto consider = [&](Point candidate) {
        best = is_nearer(point, candidate, best) && contains(candidate) ? candidate : best;
    };
    for (const Polygon& ring : rings) {
        Point from = ring.back();
        for (const Point to : ring) {
            consider(to);
            std::ranges::for_each(points_near_edge(std::exchange(from, to), to, point), consider);
        }
    }
    return best;
}

// This is A*, over the corners that see each other.
Path Floor::Island::search(Point from, Point to) const {
    using Estimate = std::pair<double, std::size_t>;
    const std::size_t start = corners.size();
    std::priority_queue<Estimate, std::vector<Estimate>, std::greater<>> frontier;
    std::vector<double> lengths(corners.size(), std::numeric_limits<double>::infinity());
    std::vector<std::size_t> previous(corners.size(), start);
    const auto reach = [&](std::size_t corner, std::size_t over, double length) {
        if (length < lengths[corner]) {
            lengths[corner] = length;
            previous[corner] = over;
            frontier.emplace(length + distance(corners[corner].at, to), corner);
        }
    };
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        if (corners[corner].is_touched_from(from) && is_clear(from, corners[corner].at)) {
            reach(corner, start, distance(from, corners[corner].at));
        }
    }
    while (!frontier.empty() && !is_clear(corners[frontier.top().second].at, to)) {
        const std::size_t corner = frontier.top().second;
        frontier.pop();
        for (const std::size_t next : corners[corner].neighbours) {
            reach(next, corner, lengths[corner] + distance(corners[corner].at, corners[next].at));
        }
    }
    if (frontier.empty()) {
        return {from};
    }
    Path path{to};
    for (std::size_t corner = frontier.top().second; corner != start; corner = previous[corner]) {
        path.push_back(corners[corner].at);
    }
    path.push_back(from);
    std::ranges::reverse(path);
    return path;
}

}  // namespace stanze::world
