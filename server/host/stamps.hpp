#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>

// Telling whether files have changed. They are looked up by name each time, which works however an
// editor saves, through links, on any file system, and for files that are not there yet.
namespace stanze::server {

using Stamp = std::array<std::int64_t, 4>;  // All 0 for a file that is missing.
using Stamps = std::map<std::filesystem::path, Stamp>;

Stamp stamp_of(const std::filesystem::path& file);

// Of the same files, as they are now.
Stamps renewed(Stamps stamps);

}  // namespace stanze::server
