#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "agents/runtime/files.hpp"

// A world's folder as one zip file. What is wrong with one comes as a Failure that names it.
namespace stanze::server {

inline constexpr std::string_view world_file_name = "world.json";
inline constexpr std::string_view archive_ending = ".stanze";

// A file's bytes, which may lie within a larger one.
struct Extent {
    std::filesystem::path path;
    std::uint64_t offset = 0;
    std::uint64_t size = 0;

    // Less, if the file has shrunk or gone.
    std::string read(std::uint64_t from, std::uint64_t most) const;
};

// By its content, whatever it is called. It may yet be refused.
bool is_archive(const std::filesystem::path& file);

// All its files, checked and unpacked into one temporary file that has no name. So nothing is left
// behind by a crash, and a running server is not troubled when the archive is replaced.
class Archive {
public:
    explicit Archive(const std::filesystem::path& file);

    // By their paths from the world's folder. Each is good for as long as this object lives.
    const std::map<std::string, Extent>& files() const { return files_; }

    // Null if there is none.
    const Extent* find(const std::string& name) const;

private:
    agents::FileDescriptor spool_;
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
