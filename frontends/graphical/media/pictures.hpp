#pragma once

#include <future>
#include <map>
#include <optional>
#include <string>
#include <tuple>

#include "frontends/graphical/media/asset_library.hpp"
#include "frontends/graphical/media/canvas.hpp"
#include "frontends/graphical/media/raster.hpp"

namespace stanze::graphical {

// This names one frame of an image, and says how it is to look.
struct ImageFrame {
    std::string image;
    Point frame;  // This is the size of each frame, or 0, 0 for the whole image.
    int index = 0;
    bool flip = false;
    Colour tint = palette::white;
    int frames_in_a_row = 1;  // This counts only if `frame` has no size.

    auto operator<=>(const ImageFrame&) const = default;
};

// Draws images, which it decodes on other threads and keeps at the size at which they are drawn,
// since a software renderer is quick only at plain copies. A broken one shows as a placeholder.
class Pictures {
public:
    Pictures(WindowCanvas& canvas, AssetLibrary& library);

    // Returns nothing until the image is ready.
    std::optional<Vec> size_of(const ImageFrame& picture);

    // These two return the part of the box that the picture covers.
    std::optional<Box> draw(const ImageFrame& picture, const Box& box, double degrees = 0);
    std::optional<Box> covered_by(const ImageFrame& picture, const Box& box);
    void draw_within(const ImageFrame& picture, const Box& bounds);

    bool is_broken(const ImageFrame& picture) { return sheet_of(picture).is_broken; }

    // This applies to a world's own pictures. Stock ones are always smooth.
    void set_pixelated(bool is_pixelated);

    // Returns whether there is more to show than in the last frame.
    bool take_finished();
    bool is_waiting() const { return is_waiting_; }
    void begin_frame();
    void forget_all();

private:
    struct Sheet {
        std::optional<Raster> raster;
        std::future<Result<Raster>> decoding;
        bool is_broken = false;
        double detail_asked = 1;
        std::uint64_t last_used = 0;
    };

    struct Scaled {
        Texture texture;
        double detail = 0;
        std::size_t bytes = 0;
        std::uint64_t last_used = 0;
    };

    Sheet& sheet_of(const ImageFrame& picture);
    void start_decoding(const ImageFrame& picture, Sheet& sheet, double detail);
    void use_placeholder(const std::string& image, const std::string& cause, Sheet& sheet);

    WindowCanvas& canvas_;
    AssetLibrary& library_;
    std::map<std::tuple<std::string, Point, int>, Sheet> sheets_;
    std::map<std::tuple<int, int, ImageFrame>, Scaled> scaled_;
    std::uint64_t frame_ = 0;
    int decoders_ = 0;
    bool is_waiting_ = false;
    bool is_pixelated_ = false;
};

}  // namespace stanze::graphical
