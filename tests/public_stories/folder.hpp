#pragma once

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <string>
#include <vector>

namespace stanze::tests {

// CTest takes a test that prints this for skipped, whatever else it does.
inline void report_as_skipped() {
    std::cout << "Skipped: none of its stories is there.\n";
}

// Those of the files below STANZE_STORIES whose paths end in one of these ways. Only if there are
// none does the test count as skipped, for it then has nothing to fail on. So a test asks once.
inline std::vector<std::filesystem::path> public_files(const std::vector<std::string>& endings) {
    std::vector<std::filesystem::path> all;
    if (const char* folder = std::getenv("STANZE_STORIES"); folder != nullptr && *folder != '\0') {
        all.assign(std::filesystem::recursive_directory_iterator(folder), {});
    }
    std::vector<std::filesystem::path> paths;
    for (const std::string& ending : endings) {
        const std::size_t before = paths.size();
        std::ranges::copy_if(all, std::back_inserter(paths),
                             [&](const auto& path) { return path.string().ends_with(ending); });
        if (paths.size() == before) {
            std::cout << "Missing: STANZE_STORIES names no folder with " << ending << " in it.\n";
        }
    }
    if (paths.empty()) {
        report_as_skipped();
    }
    std::ranges::sort(paths);
    return paths;
}

}  // namespace stanze::tests
