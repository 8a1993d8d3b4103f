#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "agents/runtime/files.hpp"

// An archive is a world's folder as one zip file. Any fault is thrown as a Failure that names it.
namespace stanze::server {

inline constexpr std::string_view world_file_name = "world.json";
inline constexpr std::string_view archive_ending = ".stanze";

// An extent says where a file's bytes are, which may be within a larger file.
struct Extent {
    std::filesystem::path path;
    std::uint64_t offset = 0;
    std::uint64_t size = 0;

    // Returns fewer bytes if the file has shrunk or gone.
    std::string read(std::uint64_t from, std::uint64_t most) const;
};

// The first goes by the file's content, and the second only by its name.
bool is_archive(const std::filesystem::path& file);
bool is_named_like_a_story(const std::filesystem::path& file);

// This checks an archive, and unpacks it into one temporary file that has no name. So a crash
// leaves nothing behind, and a running server is not troubled when the archive is replaced.
class Archive {
public:
    explicit Archive(const std::filesystem::path& file);

    // The keys are paths from the world's folder. An extent is valid while this object lives.
    const std::map<std::string, Extent>& files() const { return files_; }

    const Extent* find(const std::string& name) const;

private:
    agents::FileDescriptor unpacked_;
    std::map<std::string, Extent> files_;
};

// Leaves world.json at the top of the folder, which must be empty or missing. If the archive is
// refused, nothing is written.
void unpack_archive(const std::filesystem::path& archive, const std::filesystem::path& folder);

// Both write all or nothing, durably, and replace only a world's archive. The first takes every
// file of the folder.
void pack_folder(const std::filesystem::path& folder, const std::filesystem::path& archive);
void pack_files(const std::map<std::string, Extent>& files, const std::filesystem::path& archive);

}  // namespace stanze::server
