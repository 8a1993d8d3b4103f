#pragma once

#include <filesystem>

// A backup is a data folder at rest. Each of these makes all of its copy or none of it, and never
// overwrites anything.
namespace stanze::server {

// This works whether or not a server is running on the data folder.
void back_up(const std::filesystem::path& from, const std::filesystem::path& target);

void restore(const std::filesystem::path& backup, const std::filesystem::path& data_folder);

}  // namespace stanze::server
