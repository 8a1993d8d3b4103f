#include "frontends/editor/model/places/scene_edits.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "frontends/editor/model/places/room_map.hpp"
#include "frontends/editor/model/text/json_edits.hpp"
#include "frontends/editor/model/text/json_file.hpp"
#include "schema/limits.hpp"
#include "world/file/load.hpp"
#include "world/model/directions.hpp"
#include "world/state/placement.hpp"
#include "world/state/state.hpp"
#include "world/view/appearance.hpp"

namespace stanze::editor {
namespace {

using Members = std::vector<Json::Member>;

Json only(const Json& object, std::initializer_list<const char*> keys) {
    Members members;
    for (const char* key : keys) {
        members.emplace_back(key, object[key]);
    }
    return Json::object(members);
}

Json exit_area(const Polygon& area, Point stand) {
    return Json::object({{"area", json_of(area)}, {"stand", json_of(stand)}});
}

Json unconditional(Json scene, const std::string& floor) {
    for (const char* list : {"background", "foreground", "weather"}) {
        for (std::size_t position = 0; position < scene[list].size(); ++position) {
            scene = erased(scene, JsonPath{list} / position / "if");
        }
    }
    return scene["floors"][floor] ? replaced(scene, {"floor"}, scene["floors"][floor]) : scene;
}

// Returns a world with only that room, what shows in it, and empty rooms for its exits to lead to.
Json excerpt(const Json& root, const std::string& id, const std::string& floor) {
    const Json room = root["rooms"][id];
    Members exits;
    std::set<std::string> beyond;
    std::set<std::string> doors;
    const Json written = room["exits"];
    for (const auto& exit : written.items()) {
        const std::string to = exit->value.find("portal") ? id : destination_of(exit->value);
        beyond.insert(to);
        doors.insert(exit->value["door"].text());
        exits.emplace_back(exit->key,
                           Json::object({{"to", Json::of(to)}, {"door", exit->value["door"]}}));
    }
    Members rooms{{id, Json::object({{"name", room["name"]},
                                     {"exits", Json::object(exits)},
                                     {"scene", unconditional(room["scene"], floor)}})}};
    beyond.erase(id);
    for (const std::string& other : beyond) {
        rooms.emplace_back(other, only(root["rooms"][other], {"name"}));
    }
    const Json spots = room["scene"]["spots"];
    const auto shown_of = [&](const char* kind) {
        Members found;
        const Json all = root[kind];
        for (const auto& item : all.items()) {
            const bool is_door = doors.contains(item->key);
            if (is_door || spots.find(item->key) || item->value["in"].text() == id) {
                const Json shown = only(item->value, {"name", "fixed", "image", "costume"});
                found.emplace_back(item->key,
                                   is_door ? shown : replaced(shown, {"in"}, Json::of(id)));
            }
        }
        return Json::object(found);
    };
    return Json::object({{"start", Json::of(id)},
                         {"screen", root["screen"]},
                         {"costumes", root["costumes"]},
                         {"rooms", Json::object(rooms)},
                         {"things", shown_of("things")},
                         {"characters", shown_of("characters")}});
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

}  // namespace

ScenePreview ScenePreview::of(const Json& root, const std::string& room, const std::string& floor) {
    using namespace world;
    Draft draft = read_world(JsonFile{.root = excerpt(root, room, floor)}.text());
    ScenePreview preview{.scene = {.room = {.id = {room}, .backdrop = Backdrop{}}}};
    const Ref here = draft.world.start;
    if (here == none) {
        return preview;
    }
    const State state(draft.world);
    preview.costumes = draft.world.costumes;
    preview.floor = floor_of(state, here);
    preview.start = scenery_of(draft.world, here).start;
    preview.scene.room.name = state[here].name;
    preview.scene.room.backdrop = backdrop_of(state, here);
    for (const Exit& exit : state[here].exits) {
        preview.scene.room.exits.push_back(
            {exit.direction, exit.to == none ? EntityId{} : state[exit.to].id});
    }
    for (const auto& [id, ref] : std::map(draft.world.by_id.begin(), draft.world.by_id.end())) {
        if (state[ref].kind == Kind::character && state[ref].in == here) {
            preview.scene.people.push_back(view_of_person(state, ref));
        } else if (state[ref].kind == Kind::thing) {
            preview.scene.things.push_back(view_of_thing(state, here, ref));
        }
    }
    return preview;
}

const Backdrop& ScenePreview::backdrop() const {
    static const Backdrop bare;
    return scene.room.backdrop ? *scene.room.backdrop : bare;
}

Json placed(const Json& root, const JsonPath& thing_or_character, const std::string& room,
            Point at) {
    const std::string& id = thing_or_character.back();
    const JsonPath spot = scene_path(room) / "spots" / id;
    const std::string old = root.at(thing_or_character / "in").text();
    const bool is_door =
        std::ranges::any_of(root["rooms"][room]["exits"].items(),
                            [&](const auto& exit) { return exit->value["door"].text() == id; });
    Json result = root;
    if (old != room && !is_door) {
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

Json with_exit_area_pinned(const Json& root, const JsonPath& area_path,
                           const ScenePreview& preview) {
    const auto& shown = preview.backdrop().portals;
    const auto found = std::ranges::find(shown, area_path.back(), &Portal::direction);
    const bool is_stock = !root.at(area_path) && found != shown.end();
    return is_stock ? put(root, area_path, exit_area(found->area, found->stand)) : root;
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
