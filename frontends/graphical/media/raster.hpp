#pragma once

#include <string>
#include <vector>

#include "frontends/graphical/basics/shapes.hpp"
#include "frontends/graphical/media/sdl.hpp"
#include "schema/result.hpp"

namespace stanze::graphical {

// A raster is an image decoded and cut into frames, each trimmed of its empty margins.
struct Raster {
    struct Frame {
        Surface surface;  // It is null if the frame is all clear.
        Box box;          // It lies within the frame, in the image's own units.
        bool is_opaque = false;
    };

    Vec size;  // This is the size of the whole image.
    Vec frame_size;
    double detail = 1;  // It counts pixels to a unit. Only an SVG can have more than one.
    bool is_drawing = false;
    std::vector<Frame> frames;
    std::size_t bytes = 0;
};

// With no frame size, it is one row of frames. More detail can be had once a drawing's width is
// known.
Result<Raster> decode(const std::string& bytes, Point frame, double natural_width = 0,
                      double detail = 1, int frames_in_a_row = 1);

Surface resized(SDL_Surface& source, int width, int height, bool is_pixelated);
void mirror(SDL_Surface& surface);
void multiply(SDL_Surface& surface, Colour tint);

}  // namespace stanze::graphical
