#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "world/misunderstanding.hpp"

// These reach the counts of misunderstood lines in a data folder, whether or not it is being
// served. They throw a Failure if it holds no game, and are not for the thread of its server.
namespace stanze::cli {

std::vector<world::MisunderstandingCount> misunderstood_in(const std::filesystem::path& data);
void clear_misunderstood_in(const std::filesystem::path& data);

// Returns the folder in which `play`, `web` and `gui` keep this world's game, or else nothing.
std::filesystem::path folder_played_from(const std::string& world);

}  // namespace stanze::cli
