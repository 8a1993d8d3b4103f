#pragma once

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <string_view>
#include <vector>

namespace stanze::tests {

// The files below STANZE_STORIES whose names end so. If there are none, the test counts as skipped.
inline std::vector<std::filesystem::path> public_files(std::string_view ending) {
    std::vector<std::filesystem::path> paths;
    if (const char* folder = std::getenv("STANZE_STORIES"); folder != nullptr && *folder != '\0') {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            if (entry.path().string().ends_with(ending)) {
                paths.push_back(entry.path());
            }
        }
    }
    if (paths.empty()) {
        std::cout << "Skipped: STANZE_STORIES names no folder with " << ending << " in it.\n";
    }
    std::ranges::sort(paths);
    return paths;
}

}  // namespace stanze::tests
