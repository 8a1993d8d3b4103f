#pragma once

#include <filesystem>
#include <string>

// These find the files that a command needs, from its arguments or from where this program lies.
namespace stanze::cli {

std::filesystem::path folder_of_program();
std::string folder_of_demo();            // It is empty if the examples are not there.
std::filesystem::path folder_of_page();  // It holds the browser client, if that is installed.

// A WORLD argument names either a file or the folder that holds world.json.
std::filesystem::path world_file(const std::string& path);
std::filesystem::path folder_of_world(const std::string& path);

// Throws a Failure if the file exists.
void check_is_new(const std::filesystem::path& file);

}  // namespace stanze::cli
