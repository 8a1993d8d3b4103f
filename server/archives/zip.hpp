#pragma once

#include <filesystem>
#include <iosfwd>
#include <memory>
#include <string>
#include <vector>

#include <zip.h>

#include "schema/limits.hpp"

// These wrap libzip, for both reading and writing archives. Each Failure names the archive.
namespace stanze::server::zip {

inline constexpr std::size_t piece_bytes = 256 * limits::kibibyte;

struct Discard {
    void operator()(zip_t* zip) const { zip_discard(zip); }
};
using Handle = std::unique_ptr<zip_t, Discard>;

struct ZipEntry {
    std::string name;  // It is a path from the world's folder, and cannot lead out of it.
    std::uint64_t index = 0;
    std::uint64_t size = 0;  // The archive claims this, and inflate() checks it.
};

bool is_world_file(const ZipEntry& member);

[[noreturn]] void refuse(const std::filesystem::path& archive, const std::string& reason);

Handle open(const std::filesystem::path& archive);

// Lists its files, without a Mac's junk. Only the index is read, so a refusal comes quickly.
std::vector<ZipEntry> files_in(zip_t& zip, const std::filesystem::path& archive);

// Does the same for an archive that must hold one world.
std::vector<ZipEntry> members_of(zip_t& zip, const std::filesystem::path& archive);

void inflate(zip_t& zip, const ZipEntry& member, const std::filesystem::path& archive,
             std::ostream& to);

void check_limits(const std::filesystem::path& archive, std::size_t files, std::uint64_t bytes);

// Returns the name with forward slashes, no "." and composed accents, which a Mac stores apart.
std::string tidy_name(std::string name);

}  // namespace stanze::server::zip
