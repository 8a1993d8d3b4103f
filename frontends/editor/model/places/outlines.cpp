#include "frontends/editor/model/places/outlines.hpp"

#include <algorithm>

#include <polyclipping/clipper.hpp>

#include "frontends/editor/model/shapes.hpp"

namespace stanze::editor {
namespace {

namespace clipper = ClipperLib;

// The paths all wind one way, so that overlaps add up however each was drawn.
clipper::Paths paths_of(const std::vector<Polygon>& polygons) {
    clipper::Paths paths;
    for (const Polygon& polygon : polygons) {
        clipper::Path path;
        for (const Point corner : polygon) {
            path.emplace_back(corner.x, corner.y);
        }
        clipper::Paths untangled;
        clipper::SimplifyPolygon(path, untangled, clipper::pftNonZero);
        paths.insert(paths.end(), untangled.begin(), untangled.end());
    }
    return paths;
}

clipper::Paths combined(const clipper::Paths& subject, clipper::ClipType how,
                        const clipper::Paths& clip) {
    clipper::Clipper tool;
    tool.AddPaths(subject, clipper::ptSubject, true);
    tool.AddPaths(clip, clipper::ptClip, true);
    clipper::Paths result;
    tool.Execute(how, result, clipper::pftNonZero, clipper::pftNonZero);
    return result;
}

Polygon polygon_from(const clipper::Path& path) {
    Polygon polygon;
    for (const clipper::IntPoint& corner : path) {
        polygon.push_back({static_cast<int>(corner.X), static_cast<int>(corner.Y)});
    }
    return polygon;
}

// A hole takes away from every area, so one with an island in it has to come in pieces.
void add_hole(const clipper::Path& hole, const clipper::Paths& floor, std::vector<Polygon>& holes) {
    std::vector<clipper::Paths> pending{combined({hole}, clipper::ctDifference, floor)};
    while (!pending.empty()) {
        const clipper::Paths rings = std::move(pending.back());
        pending.pop_back();
        const auto island = std::ranges::find_if_not(rings, clipper::Orientation);
        if (island == rings.end()) {
            std::ranges::transform(rings, std::back_inserter(holes), polygon_from);
            continue;
        }
        constexpr int far = 1 << 20;
        const int middle = bounds_of(polygon_from(*island)).foot().x;
        const auto left = paths_of({rectangle({middle - far, -far}, {far, 2 * far})});
        pending.push_back(combined(rings, clipper::ctIntersection, left));
        pending.push_back(combined(rings, clipper::ctDifference, left));
    }
}

Outlines combined(const Outlines& old, clipper::ClipType how, const Polygon& polygon) {
    const clipper::Paths floor =
        combined(combined(paths_of(old.areas), clipper::ctDifference, paths_of(old.holes)), how,
                 paths_of({polygon}));
    Outlines outlines;
    for (const clipper::Path& ring : floor) {
        if (clipper::Orientation(ring)) {
            outlines.areas.push_back(polygon_from(ring));
        } else {
            add_hole(ring, floor, outlines.holes);
        }
    }
    return outlines;
}

std::vector<Polygon> polygons_of(const Json& list) {
    std::vector<Polygon> polygons;
    for (const auto& item : list.items()) {
        polygons.push_back(polygon_of(item->value));
    }
    return polygons;
}

Json list_of(const std::vector<Polygon>& polygons) {
    std::vector<Json> list;
    std::ranges::transform(polygons, std::back_inserter(list),
                           [](const Polygon& polygon) { return json_of(polygon); });
    return list.empty() ? Json() : Json::list(list);
}

}  // namespace

Outlines Outlines::of(const Json& polygon_or_floor) {
    if (polygon_or_floor.is(Json::Type::list)) {
        return {{polygon_of(polygon_or_floor)}};
    }
    return {polygons_of(polygon_or_floor["areas"]), polygons_of(polygon_or_floor["holes"])};
}

Json Outlines::json() const {
    if (areas.size() <= 1 && holes.empty()) {
        return list_of(areas)["0"];
    }
    return Json::object({{"areas", list_of(areas)}, {"holes", list_of(holes)}});
}

Outlines Outlines::with(const Polygon& added) const {
    return combined(*this, clipper::ctUnion, added);
}

Outlines Outlines::without(const Polygon& cut) const {
    return combined(*this, clipper::ctDifference, cut);
}

}  // namespace stanze::editor
