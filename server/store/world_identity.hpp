#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace stanze::server {

// The world that a database is of. None if the file is missing or cannot be read.
std::optional<std::string> stored_identity(const std::filesystem::path& file);

// For a world that has been renamed. No server may have the file open.
void change_stored_identity(const std::filesystem::path& file, const std::string& identity);

}  // namespace stanze::server
