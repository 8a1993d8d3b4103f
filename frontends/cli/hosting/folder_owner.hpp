#pragma once

#include <filesystem>
#include <functional>

// A data folder belongs to one user. These keep root from writing files there that the user could
// not read.
namespace stanze::cli {

// Root becomes, for good, the user who owns the game, or else the folder, or else the folder in
// which that is to be made. For anybody else this does nothing.
void become_owner_of(const std::filesystem::path& data_folder);

// Throws a Failure if root would spoil the folder. It is for commands that cannot change user.
void check_is_owner_of(const std::filesystem::path& data_folder);

// Runs a task that fills a new data folder, and then gives that to the same user.
void fill_for_owner(const std::filesystem::path& data_folder, const std::function<void()>& fill);

// Throws a Failure that names the files of the game that this user cannot use.
void check_access(const std::filesystem::path& data_folder);

}  // namespace stanze::cli
