#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>

// A stamp tells whether a file has changed. Files are looked up by name each time, which works
// however an editor saves, through links, on any file system, and for files that are not there yet.
namespace stanze::server {

using Stamp = std::array<std::int64_t, 4>;  // It is all 0 for a file that is missing.
using Stamps = std::map<std::filesystem::path, Stamp>;

Stamp stamp_of(const std::filesystem::path& file);

// Returns the stamps of the same files, as they are now.
Stamps renewed(Stamps stamps);

}  // namespace stanze::server
