#pragma once

#include "frontends/editor/model/entries.hpp"
#include "frontends/editor/model/places/scene_preview.hpp"

// These functions make the edits to a scene that change more than one value.
namespace stanze::editor {

inline JsonPath scene_path(const std::string& room) {
    return {"rooms", room, "scene"};
}

// Puts its foot at the point, and makes it start in that room.
Json placed(const Json& root, const JsonPath& thing_or_character, const std::string& room,
            Point at);

// Moves the foot, the area and the place to stand together.
Json shifted(const Json& root, const JsonPath& spot_or_exit, Point by);

// This starts from where it is shown if the file gives it no place. A door and its exit area move
// together.
Json moved_in_scene(const Json& root, const JsonPath& spot_or_exit, const ScenePreview& preview,
                    Point by);

// Puts a thing in a close-up. If no thing has that id, it makes a fixed one with that name.
Added with_part(const NameIndex& names, const std::string& panel, const std::string& id_or_name);

// Adds a picture. A room's first one becomes its background and is scaled to fill it, unless it is
// small. Any other is centred on `middle`, or else on the screen.
Added with_layer(const Json& root, const std::string& room, const std::string& image, Point size,
                 std::optional<Point> middle);

// Finds an exit's area, however the file spells the direction.
JsonPath exit_area_path(const Json& root, const std::string& room, const std::string& direction);

// An ExitEnd is where an exit lies in the picture of one of the two rooms that it joins.
struct ExitEnd {
    std::string room;
    Polygon area;
    Point stand;
};

// Gives both rooms an exit and an exit area. Exits that already join the rooms are used.
Json with_exit_areas(const NameIndex& names, const ExitEnd& from, const ExitEnd& to);

}  // namespace stanze::editor
