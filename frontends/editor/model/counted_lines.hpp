#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "world/misunderstanding.hpp"

namespace stanze::editor {

// CountedLines reaches the misunderstood lines in a server's data folder. Each may throw Failure.
struct CountedLines {
    struct Stored {
        std::filesystem::path folder;  // It is empty if the world has no game.
        std::vector<world::MisunderstandingCount> counts;
    };

    // With no folder, it looks in the world's own.
    std::function<Stored(const std::filesystem::path& folder)> read;
    std::function<void(const std::filesystem::path& folder)> clear;
};

}  // namespace stanze::editor
