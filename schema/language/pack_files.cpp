#include "schema/language/pack_files.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>

#include <fmt/format.h>

#include "schema/result.hpp"

namespace stanze {

const std::map<std::string, std::string, std::less<>>& pack_files() {
    static const auto all = [] {
        std::map<std::string, std::string, std::less<>> files(built_in_pack_files().begin(),
                                                              built_in_pack_files().end());
        const char* folder = std::getenv("STANZE_LANGUAGES");
        if (folder == nullptr || *folder == '\0') {
            return files;
        }
        if (!std::filesystem::is_directory(folder)) {
            throw Failure(fmt::format("STANZE_LANGUAGES names {}, which is no folder.", folder));
        }
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            if (entry.is_regular_file() && entry.path().extension() == ".json") {
                std::ifstream file(entry.path(), std::ios::binary);
                files[entry.path().lexically_relative(folder).replace_extension().string()].assign(
                    std::istreambuf_iterator<char>(file), {});
            }
        }
        return files;
    }();
    return all;
}

}  // namespace stanze
