#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>

#include "frontends/cli/input/loaded_world.hpp"

namespace stanze::cli {

// This records where a world came from, and what it looked like. A data folder keeps it for the
// world that it last hosted, since an identity alone can change, and can be another world's too.
struct WorldOrigin {
    static WorldOrigin of(const LoadedWorld& loaded);

    // What the folder does not say is left empty.
    static WorldOrigin noted_in(const std::filesystem::path& data_folder);
    void note_in(const std::filesystem::path& data_folder) const;

    // Returns the share of the smaller world's ids that the other has too, or 1 if that is unknown.
    double likeness_to(const WorldOrigin& other) const;
    bool is_same_file_as(const WorldOrigin& other) const;

    std::filesystem::path path;

    // A rename keeps these two, and a copy does not. Times are in nanoseconds since 1970.
    std::uint64_t inode = 0;
    std::int64_t made_at = 0;  // It is 0 where the file system does not say.

    std::int64_t seen_at = 0;
    std::set<std::string> ids;  // These are the ids of its rooms, things and characters.
};

// The result is the same for every way of naming a world's file. The file is not opened.
std::filesystem::path real_path_of_world(const std::string& world);

}  // namespace stanze::cli
