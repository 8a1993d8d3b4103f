#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

#include "schema/result.hpp"

namespace stanze::tests {

class TemporaryFolder {
public:
    TemporaryFolder() : path_(std::filesystem::temp_directory_path() / "stanze-XXXXXX") {
        if (::mkdtemp(path_.data()) == nullptr) {
            throw Failure("Cannot make a temporary folder.");
        }
    }

    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    std::filesystem::path operator/(const char* name) const {
        return std::filesystem::path(path_) / name;
    }

private:
    std::string path_;
};

}  // namespace stanze::tests
