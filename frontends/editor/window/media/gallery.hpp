#pragma once

#include <deque>
#include <future>
#include <map>

#include "frontends/editor/model/files/home.hpp"
#include "frontends/editor/window/toolkit/theme.hpp"
#include "frontends/graphical/widgets/studio.hpp"

namespace stanze::editor {

// The images and sounds in a world's folder, for the widgets and for the players' screens.
class Gallery {
public:
    struct Picture {
        graphical::Texture texture;  // Null until it is ready, or if it is broken.
        Vec size;                    // Of the image, whatever that of the texture.
        std::string fault;
    };

    static constexpr int thumbnail_pixels = 256;
    static constexpr int sheet_pixels = 2048;

    Gallery(const Home& home, graphical::Studio& studio);

    const std::vector<std::string>& files(Medium medium);

    // It is decoded on another thread, to at most that many pixels across.
    const Picture& picture(const std::string& name, int most_pixels);
    bool is_busy() const { return decoding_.valid(); }

    // The whole image or a part of it, in the middle of the box. Returns where it is.
    Box draw(const std::string& name, const Box& box, std::optional<Box> part = std::nullopt);

    // Between frames. With `is_stale`, all is read anew.
    void advance(bool is_stale);

    // At its own size. Its Failure says what is wrong with the file.
    graphical::Surface decoded(const std::string& name) const;

private:
    using Key = std::pair<std::string, int>;
    struct Decoded {
        graphical::Surface surface;
        Vec size;
    };

    const Home& home_;
    graphical::Studio& studio_;
    std::map<Medium, std::vector<std::string>> files_;
    std::map<Key, Picture> pictures_;
    std::deque<Key> large_;
    Key being_decoded_;
    std::future<Decoded> decoding_;
};

}  // namespace stanze::editor
