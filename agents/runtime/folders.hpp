#pragma once

#include <filesystem>

// Stanze's own, within the user's XDG folders.
namespace stanze::agents {

std::filesystem::path user_data_folder();
std::filesystem::path user_cache_folder();
std::filesystem::path user_config_folder();

}  // namespace stanze::agents
