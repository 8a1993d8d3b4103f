#pragma once

#include <filesystem>
#include <string>

// The server's log. Only log.cpp includes spdlog, which is slow to compile.
namespace stanze::server {

void log_debug(const std::string& message);
void log_info(const std::string& message);
void log_warning(const std::string& message);
void log_error(const std::string& message);

// Each chooses where the whole process logs to. The file is emptied first.
void log_to_standard_error(const std::string& level = "info");
void log_to_file(const std::filesystem::path& file);

}  // namespace stanze::server
