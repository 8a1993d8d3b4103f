#pragma once

#include <filesystem>

namespace stanze::graphical {

// The player's settings are kept as lines of NAME=NUMBER.
struct Settings {
    static constexpr int smallest_text = 80;
    static constexpr int largest_text = 150;

    int music = 60;  // These three are in per cent.
    int sounds = 80;
    int text_size = 100;
    bool fullscreen = false;

    // Whatever is missing or unreadable keeps its default.
    static Settings load(const std::filesystem::path& file);
    void save(const std::filesystem::path& file) const;

    bool operator==(const Settings&) const = default;
};

}  // namespace stanze::graphical
