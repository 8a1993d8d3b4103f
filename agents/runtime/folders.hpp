#pragma once

#include <filesystem>

// These return Stanze's own folders within the user's XDG folders. They do not make them.
namespace stanze::agents {

std::filesystem::path user_data_folder();
std::filesystem::path user_cache_folder();
std::filesystem::path user_config_folder();

}  // namespace stanze::agents
