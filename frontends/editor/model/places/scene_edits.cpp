#include "frontends/editor/model/places/scene_edits.hpp"

#include <algorithm>
#include <cmath>

#include "frontends/editor/model/places/room_map.hpp"
#include "frontends/editor/model/text/json_edits.hpp"
#include "schema/limits.hpp"
#include "world/model/directions.hpp"

namespace stanze::editor {
namespace {

Json exit_area(const Polygon& area, Point stand) {
    return Json::object({{"area", json_of(area)}, {"stand", json_of(stand)}});
}

Json shifted(const Json& points, Point by) {
    Polygon polygon =
        points["0"].is(Json::Type::list) ? polygon_of(points) : Polygon{point_of(points)};
    for (Point& corner : polygon) {
        corner = corner + by;
    }
    return polygon.size() == 1 ? json_of(polygon.front()) : json_of(polygon);
}

// Returns which way a player walks from the middle of the floor to get there.
Point heading_of(const NameIndex& names, const ExitEnd& end) {
    const ScenePreview preview = ScenePreview::of(names.root(), end.room);
    const int width = preview.backdrop().width;
    const int height = preview.backdrop().screen.y;
    if (std::abs(end.stand.x - (width / 2)) > width / 3) {
        return {end.stand.x > width / 2 ? 1 : -1, 0};
    }
    return {0, end.stand.y > height * 7 / 8 ? 1 : -1};
}

// Writes the spot or the exit area into the file where it shows now, if it has only its stock
// place.
Json pinned(const Json& root, const JsonPath& path, const ScenePreview& preview) {
    if (root.at(path / "at") || root.at(path / "area")) {
        return root;
    }
    if (path[3] == "portals") {
        const auto& shown = preview.backdrop().portals;
        const auto found = std::ranges::find(shown, path.back(), &Portal::direction);
        return found == shown.end() ? root : put(root, path, exit_area(found->area, found->stand));
    }
    const EntityId id{path.back()};
    if (const PersonView* person = preview.scene.find_person(id)) {
        return put(root, path / "at", json_of(person->at));
    }
    const auto thing = std::ranges::find(preview.scene.things, id, &ThingView::id);
    return thing == preview.scene.things.end() ? root : put(root, path / "at", json_of(thing->at));
}

std::vector<JsonPath> with_door_or_exits(const Json& root, const JsonPath& spot_or_exit) {
    const std::string& room = spot_or_exit[1];
    const Json exits = root.at({spot_or_exit[0], room, "exits"});
    const auto area_of = [&](const auto& exit) {
        return exit_area_path(root, room, world::canonical_direction(exit->key));
    };
    std::string door = spot_or_exit[3] == "spots" ? spot_or_exit.back() : "";
    for (const auto& exit : exits.items()) {
        door = area_of(exit) == spot_or_exit ? exit->value["door"].text() : door;
    }
    if (door.empty()) {
        return {spot_or_exit};
    }
    std::vector<JsonPath> paths{parent_of(parent_of(spot_or_exit)) / "spots" / door};
    for (const auto& exit : exits.items()) {
        if (exit->value["door"].text() == door) {
            paths.push_back(area_of(exit));
        }
    }
    return paths;
}

}  // namespace

Json placed(const Json& root, const JsonPath& thing_or_character, const std::string& room,
            Point at) {
    const std::string& id = thing_or_character.back();
    const JsonPath spot = scene_path(room) / "spots" / id;
    const std::string old = root.at(thing_or_character / "in").text();
    const bool is_door =
        std::ranges::any_of(root["rooms"][room]["exits"].items(),
                            [&](const auto& exit) { return exit->value["door"].text() == id; });
    if (is_door) {
        const ScenePreview preview = ScenePreview::of(root, room);
        const auto door = std::ranges::find(preview.scene.things, EntityId{id}, &ThingView::id);
        return door == preview.scene.things.end()
                   ? root
                   : moved_in_scene(root, spot, preview, at - door->at);
    }
    Json result = root;
    if (const JsonPath piles = thing_or_character / "count";
        root.at(piles).is(Json::Type::object)) {
        result = root.at(piles / room) ? root : put(root, piles / room, Json::of(1));
    } else if (old != room) {
        result = put(taken_out(root, scene_path(old) / "spots" / id), thing_or_character / "in",
                     Json::of(room));
    }
    if (const Json foot = root.at(spot / "at")) {
        return shifted(result, spot, at - point_of(foot));
    }
    return put(result, spot / "at", json_of(at));
}

Json shifted(const Json& root, const JsonPath& spot_or_exit, Point by) {
    Json result = root;
    for (const char* key : {"at", "area", "stand"}) {
        if (const Json points = root.at(spot_or_exit / key)) {
            result = replaced(result, spot_or_exit / key, shifted(points, by));
        }
    }
    return result;
}

Added with_part(const NameIndex& names, const std::string& panel, const std::string& id_or_name) {
    Added part{names.root(), {"things", id_or_name}};
    if (!part.root.at(part.path)) {
        part = with_new_entry(names, {"things"}, id_or_name);
        part.root = put(part.root, part.path / "fixed", Json::boolean(true));
    }
    const JsonPath old_spot =
        scene_path(part.root.at(part.path / "in").text()) / "spots" / part.path.back();
    part.root = put(taken_out(part.root, old_spot), part.path / "in", Json::of(panel));
    return part;
}

Added with_layer(const Json& root, const std::string& room, const std::string& image, Point size,
                 std::optional<Point> middle) {
    const double width = root["screen"]["width"].number(usual_screen.x);
    const double height = root["screen"]["height"].number(usual_screen.y);
    const bool is_stock = root.at(scene_path(room) / "background").size() == 0;
    const bool is_small = size.x < width / 4;
    const JsonPath layers = scene_path(room) / (is_stock && is_small ? "foreground" : "background");
    const JsonPath layer = layers / root.at(layers).size();
    Json result = put(root, layer, Json::object({{"image", Json::of(image)}}));
    if (!is_stock || is_small) {
        const Point at =
            middle.value_or(Point{static_cast<int>(width / 2), static_cast<int>(height / 2)});
        return {put(result, layer / "at", json_of(Point{at.x - (size.x / 2), at.y - (size.y / 2)})),
                layer};
    }
    const double scale =
        std::clamp(std::ceil(std::max(width / size.x, height / size.y) * 1000) / 1000, 0.01, 20.0);
    if (scale != 1) {
        result = put(result, layer / "scale", Json::of(scale));
    }
    if (const double wide = std::min<double>(std::floor(size.x * scale), limits::coordinate);
        wide > width * 1.05) {
        result = put(result, scene_path(room) / "width", Json::of(wide));
    }
    return {result, layer};
}

JsonPath exit_area_path(const Json& root, const std::string& room, const std::string& direction) {
    const JsonPath path = scene_path(room) / "portals";
    const Json areas = root.at(path);
    const auto written =
        std::ranges::find(areas.items(), world::canonical_direction(direction),
                          [](const auto& item) { return world::canonical_direction(item->key); });
    return path / (written == areas.items().end() ? direction : (*written)->key);
}

Json moved_in_scene(const Json& root, const JsonPath& spot_or_exit, const ScenePreview& preview,
                    Point by) {
    Json result = root;
    for (const JsonPath& path : with_door_or_exits(root, spot_or_exit)) {
        result = shifted(pinned(result, path, preview), path, by);
    }
    return result;
}

Json with_exit_areas(const NameIndex& names, const ExitEnd& from, const ExitEnd& to) {
    Json root = connected(names, from.room, to.room, heading_of(names, from));
    for (const auto& [here, there] : {std::pair(&from, &to), std::pair(&to, &from)}) {
        const Json exits = root["rooms"][here->room]["exits"];
        const auto exit = std::ranges::find(exits.items(), there->room, [](const auto& item) {
            return destination_of(item->value);
        });
        root = put(root, exit_area_path(root, here->room, (*exit)->key),
                   exit_area(here->area, here->stand));
    }
    return root;
}

}  // namespace stanze::editor
