#pragma once

#include <string>
#include <vector>

#include "schema/ids.hpp"
#include "schema/protocol/original_name.hpp"
#include "schema/protocol/scenery.hpp"

namespace stanze {

struct ThingView {
    EntityId id;
    std::string name;  // That of a counted thing says how many there are.
    EntityId in;       // This thing holds it, if any does.
    bool fixed = false;
    bool lit = false;
    Point at;      // This is where its foot is.
    Polygon area;  // With an area and no image, it is part of the background.
    std::string image;
    std::string icon;
    int count = 0;             // Only a counted thing has one.
    bool open = false;         // It has a lid or is a door, and stands open.
    bool in_close_up = false;  // It is drawn only in the close-up of what holds it.
    Motion motion;
    std::vector<Label> labels;
    OriginalName original;

    bool operator==(const ThingView&) const = default;
};

// This is a thing that is drawn on its wearer. It is fitted into a box, which is measured in
// hundredths of the width and height of the figure's frame.
struct WornView {
    EntityId id;
    std::string name;
    std::string image;
    Point at;  // This is the middle of the box.
    Point size;
    int side_x = 0;      // It replaces at.x while the figure faces right. Left is the mirror image.
    int side_width = 0;  // The picture is then narrowed to so many hundredths.
    bool front_only = false;  // It is hidden while the figure faces away.
    OriginalName original;

    bool operator==(const WornView&) const = default;
};

}  // namespace stanze
