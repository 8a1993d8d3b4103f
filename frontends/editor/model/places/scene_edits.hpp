#pragma once

#include "frontends/editor/model/entries.hpp"
#include "schema/protocol/view.hpp"
#include "world/model/floor.hpp"

// These functions show a room's scene to its author, and make the edits to it that change more than
// one value.
namespace stanze::editor {

inline JsonPath scene_path(const std::string& room) {
    return {"rooms", room, "scene"};
}

// A ScenePreview is a room in daylight, with every layer and all that starts in it, hidden or not.
// It is made from the room alone, so it is quick in a world of any size, and works in one with
// faults.
struct ScenePreview {
    Scene scene;
    std::vector<Costume> costumes;
    std::optional<world::Floor> floor;
    Point start;

    // `floor` is one of the scene's "floors", or empty.
    static ScenePreview of(const Json& root, const std::string& room,
                           const std::string& floor = "");
    const Backdrop& backdrop() const;
};

// Puts its foot at the point, and makes it start in that room.
Json placed(const Json& root, const JsonPath& thing_or_character, const std::string& room,
            Point at);

// Moves the foot, the area and the place to stand together.
Json shifted(const Json& root, const JsonPath& spot_or_exit, Point by);

// Adds a picture. A room's first one becomes its background and is scaled to fill it, unless it is
// small. Any other is centred on `middle`, or else on the screen.
Added with_layer(const Json& root, const std::string& room, const std::string& image, Point size,
                 std::optional<Point> middle);

// Finds an exit's area, however the file spells the direction.
JsonPath exit_area_path(const Json& root, const std::string& room, const std::string& direction);

// Writes the exit area into the file where it shows now, if it has only its stock place.
Json with_exit_area_pinned(const Json& root, const JsonPath& area_path,
                           const ScenePreview& preview);

// An ExitEnd is where an exit lies in the picture of one of the two rooms that it joins.
struct ExitEnd {
    std::string room;
    Polygon area;
    Point stand;
};

// Gives both rooms an exit and an exit area. Exits that already join the rooms are used.
Json with_exit_areas(const NameIndex& names, const ExitEnd& from, const ExitEnd& to);

}  // namespace stanze::editor
