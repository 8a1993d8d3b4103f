#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace stanze::server {

// This is an Inform story in a zip file, where it may lie beside a manual, maps and saves.
struct ZippedStory {
    std::filesystem::path archive;
    std::string name;
    std::uint64_t index = 0;
    std::uint64_t size = 0;

    // Returns nothing for a world's archive. Throws a Failure for no story, or for several.
    static std::optional<ZippedStory> find(const std::filesystem::path& archive);

    std::string read() const;
};

}  // namespace stanze::server
