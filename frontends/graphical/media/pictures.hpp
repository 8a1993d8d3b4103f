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

// One frame of an image, and how it is to look.
struct Cut {
    std::string image;
    Point frame;  // The size of each; none if it is the whole image.
    int index = 0;
    bool flip = false;
    Colour tint = palette::white;

    auto operator<=>(const Cut&) const = default;
};

// Images are decoded on other threads, and kept at the size in pixels at which they are drawn,
// since a plain copy is all that a software renderer does quickly. A broken one is a placeholder.
class Pictures {
public:
    Pictures(Canvas& canvas, Library& library);

    // Nothing until it is ready.
    std::optional<Vec> size_of(const Cut& cut);

    // Returns the part of the box that the picture covers.
    std::optional<Box> draw(const Cut& cut, const Box& box, double degrees = 0);
    void draw_within(const Cut& cut, const Box& bounds);

    bool is_broken(const Cut& cut) { return sheet_of(cut).is_broken; }

    // For a world's own pictures; stock ones are always smooth.
    void set_pixelated(bool is_pixelated);

    // True if there is more to show than in the last frame.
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

    struct Print {
        Texture texture;
        double detail = 0;
        std::size_t bytes = 0;
        std::uint64_t last_used = 0;
    };

    Sheet& sheet_of(const Cut& cut);
    void start_decoding(const Cut& cut, Sheet& sheet, double detail);
    void use_placeholder(const std::string& image, const std::string& cause, Sheet& sheet);

    Canvas& canvas_;
    Library& library_;
    std::map<std::pair<std::string, Point>, Sheet> sheets_;
    std::map<std::tuple<int, int, Cut>, Print> prints_;
    std::uint64_t frame_ = 0;
    int decoders_ = 0;
    bool is_waiting_ = false;
    bool is_pixelated_ = false;
};

}  // namespace stanze::graphical
