#pragma once

#include <deque>
#include <future>
#include <map>

#include "frontends/editor/model/world_location.hpp"
#include "frontends/editor/window/toolkit/theme.hpp"
#include "frontends/graphical/widgets/ui_context.hpp"

namespace stanze::editor {

// The AssetCache lists the images and sounds in a world's folder, and draws the images. It decodes
// them one at a time on another thread, so drawing never waits: an image shows once it is ready.
class AssetCache {
public:
    struct Picture {
        graphical::Texture texture;  // It is null until it is ready, or if the file is broken.
        Vec size;                    // This is the image's own size; the texture may be smaller.
        std::string fault;
        std::string remark;  // It names the parts of a drawing that are left out.
    };

    static constexpr int thumbnail_pixels = 256;
    static constexpr int sheet_pixels = 2048;

    AssetCache(const WorldLocation& location, graphical::UiContext& ui_context);

    const std::vector<std::string>& files(Medium medium);

    // Returns the image at no more than that many pixels across, and starts to decode it if need
    // be.
    const Picture& picture(const std::string& name, int most_pixels);
    bool is_busy() const { return decoding_.valid(); }

    // Draws the image or a part of it in the middle of the box, and returns where it is.
    Box draw(const std::string& name, const Box& box, std::optional<Box> part = std::nullopt);

    // Draws a small copy of a layer, where `corner` and `scale` put its room on the screen.
    void draw_small(const Layer& layer, Vec corner, double scale);

    // These draw a button and return whether it was clicked. A tile shows an image with its name.
    bool draw_tile(const std::string& file, float width, bool is_chosen);
    bool draw_frame_tile(const std::string& name, const std::string& file, const Box& part,
                         Vec size, bool is_chosen);

    // Says whether another program has changed any file that is listed.
    bool have_files_changed();

    // This is called between frames. With `is_stale`, every file is read again.
    void advance(bool is_stale);

    // Decodes an image now, at its own size, or throws a Failure that says what is wrong.
    graphical::Surface decoded(const std::string& name) const;

private:
    using Key = std::pair<std::string, int>;
    struct Decoded {
        graphical::Surface surface;
        Vec size;
        std::string remark;
    };

    const WorldLocation& location_;
    graphical::UiContext& ui_context_;
    std::map<Medium, std::vector<std::string>> files_;
    WorldLocation::Stamps stamps_;
    std::map<Key, Picture> pictures_;
    std::deque<Key> large_;
    Key being_decoded_;
    std::future<Decoded> decoding_;
};

}  // namespace stanze::editor
