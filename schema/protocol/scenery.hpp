#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "schema/geometry.hpp"

// These types say how a world looks and sounds. Images and songs go by their file names in the
// world's folder, and stock pictures by names that start with ":".
namespace stanze {

inline constexpr Point usual_screen{1280, 600};

// A motion keeps a picture moving. Its kind is "spin", "sway", "bob", "pulse", "shake" or none.
struct Motion {
    int frames = 0;  // The image is a row of so many frames, which are shown in turn.
    int fps = 0;
    std::string kind;
    int period = 0;  // One round of that kind takes so many milliseconds.

    bool operator==(const Motion&) const = default;
};

// A label is text that is drawn in a picture. It may have several lines, which are centred.
struct Label {
    std::string text;
    Point at;      // This is its middle. On a thing, it counts from the thing's foot.
    int size = 0;  // This is the height of a line.
    std::string colour;
    int rotate = 0;

    bool operator==(const Label&) const = default;
};

struct Layer {
    std::string image;
    Point at;  // This is its top left corner, before it is rotated about its middle.
    double scale = 1;
    double rotate = 0;
    double parallax = 1;
    bool flip = false;
    bool glow = false;  // Night does not dim it.
    Motion motion;

    bool operator==(const Layer&) const = default;
};

// Figures are scaled by how far their feet are between the heights `far` and `near`.
struct Depth {
    int far = 0;
    int near = 1;
    double far_scale = 1;
    double near_scale = 1;

    double scale_at(double y) const {
        const double share = near == far ? 1 : std::clamp((y - far) / (near - far), 0.0, 1.0);
        return far_scale + ((near_scale - far_scale) * share);
    }
    bool operator==(const Depth&) const = default;
};

// This is an exit area: where an exit is in a room's picture, and where one stands to use it.
struct Portal {
    std::string direction;
    Polygon area;
    Point stand;

    bool operator==(const Portal&) const = default;
};

struct Weather {
    std::string kind;
    std::optional<Point> at;

    bool operator==(const Weather&) const = default;
};

// A backdrop is a room's picture, without the things and people in it.
struct Backdrop {
    Point screen = usual_screen;
    int width = usual_screen.x;
    std::vector<Layer> background;
    std::vector<Layer> foreground;
    Depth depth;
    std::vector<Portal> portals;
    std::vector<Weather> weather;
    std::string song;
    bool pixelated = false;
    bool outdoors = false;
    bool night = false;
    bool gloomy = false;             // It has no light but what is brought in.
    std::vector<Layer> fallback;     // This stock art stands in for a background that is broken.
    std::vector<Label> labels;       // They are drawn on the background.
    std::vector<std::string> loops;  // These sounds repeat beside the song.

    bool operator==(const Backdrop&) const = default;
};

struct Animation {
    std::string name;
    std::string facing;
    std::vector<int> frames;

    bool operator==(const Animation&) const = default;
};

struct Portrait {
    std::string expression;
    std::string image;

    bool operator==(const Portrait&) const = default;
};

struct Costume {
    std::string id;
    std::string image;  // It is a grid of frames, numbered from 0 across and then down.
    Point frame;
    double fps = 10;
    std::string colour;
    std::vector<Animation> animations;
    std::vector<Portrait> portraits;
    bool floats = false;  // It casts no shadow.
    std::string label;    // Only a preview has it. It names the avatar in the player's language.

    bool operator==(const Costume&) const = default;
};

// A theme is a world's own look for the interface. What is empty stays as the front-end has it.
struct Theme {
    std::string font;
    std::string background;
    std::string panel;
    std::string text;
    std::string accent;

    bool operator==(const Theme&) const = default;
};

}  // namespace stanze
