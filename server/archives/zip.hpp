#pragma once

#include <filesystem>
#include <iosfwd>
#include <memory>
#include <string>
#include <vector>

#include <zip.h>

#include "schema/limits.hpp"

// What reading and writing archives share. Failures name the archive.
namespace stanze::server::zip {

inline constexpr std::size_t piece_bytes = 256 * limits::kibibyte;

struct Discard {
    void operator()(zip_t* zip) const { zip_discard(zip); }
};
using Handle = std::unique_ptr<zip_t, Discard>;

struct Member {
    std::string name;  // From the world's folder, and safe to append to a folder.
    std::uint64_t index = 0;
    std::uint64_t size = 0;  // As the archive claims.
};

bool is_world_file(const Member& member);
bool is_named_like_a_story(const Member& member);

[[noreturn]] void refuse(const std::filesystem::path& archive, const std::string& reason);

Handle open(const std::filesystem::path& archive);

// Its files, without junk. Only the index is read, so all that it shows is refused quickly.
std::vector<Member> files_in(zip_t& zip, const std::filesystem::path& archive);

// The same for an archive that must hold one world.
std::vector<Member> members_of(zip_t& zip, const std::filesystem::path& archive);

void inflate(zip_t& zip, const Member& member, const std::filesystem::path& archive,
             std::ostream& to);

void check_limits(const std::filesystem::path& archive, std::size_t files, std::uint64_t bytes);

// With forward slashes, without "." and with accents composed, since a Mac stores them apart.
std::string tidy_name(std::string name);

}  // namespace stanze::server::zip
