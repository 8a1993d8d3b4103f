#pragma once

#include "frontends/editor/model/blanks.hpp"
#include "schema/protocol/view.hpp"
#include "world/model/floor.hpp"

// A room's scene: how it looks to its author, and the edits that are more than one value.
namespace stanze::editor {

inline Path scene_path(const std::string& room) {
    return {"rooms", room, "scene"};
}

// The room in daylight, with every layer and all that starts in it, hidden or not. It is made from
// the room alone, so that it is quick in a world of any size, and there even in one with faults.
struct Preview {
    Scene scene;
    std::vector<Costume> costumes;
    std::optional<world::Floor> floor;
    Point start;

    // `floor` is one of the scene's "floors", or empty.
    static Preview of(const Json& root, const std::string& room, const std::string& floor = "");
    const Backdrop& backdrop() const;
};

// With its foot at the point. Unless it stands in that room already, it moves there.
Json placed(const Json& root, const Path& thing_or_character, const std::string& room, Point at);

// An area and the place to stand go with the foot.
Json shifted(const Json& root, const Path& spot_or_portal, Point by);

// A room's first picture is its background, and is scaled to fill it, unless it is small. Others
// have their middle at the point, or in the middle of the screen.
Added with_layer(const Json& root, const std::string& room, const std::string& image, Point size,
                 std::optional<Point> middle);

// However the file spells the direction.
Path portal_path(const Json& root, const std::string& room, const std::string& direction);

// With the portal written down where it shows, if it has only its stock place.
Json with_portal_pinned(const Json& root, const Path& portal, const Preview& preview);

struct PortalEnd {
    std::string room;
    Polygon area;
    Point stand;
};

// With an exit and a portal at each end. Exits that join the rooms already are used.
Json with_portal(const Names& names, const PortalEnd& from, const PortalEnd& to);

}  // namespace stanze::editor
