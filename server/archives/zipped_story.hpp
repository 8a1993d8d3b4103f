#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace stanze::server {

// An Inform story as it is downloaded: in a zip file, perhaps beside a manual, maps and saves.
struct ZippedStory {
    std::filesystem::path archive;
    std::string name;
    std::uint64_t index = 0;
    std::uint64_t size = 0;

    // None if the archive holds a world. A Failure if it holds neither, or different stories.
    static std::optional<ZippedStory> find(const std::filesystem::path& archive);

    std::string read() const;
};

}  // namespace stanze::server
