#pragma once

#include <filesystem>
#include <string>

#include <CLI/App.hpp>

// A shell expands "~" at the start of a word, but not in --data=~/castle, and not in a config file.
namespace stanze::cli {

bool takes_path(const CLI::Option& option);

// From the folder, unless it starts with "~" or "~USER" and the folder has nothing of that very
// name.
std::filesystem::path resolved_path(const std::filesystem::path& folder, const std::string& given);

// For the options of the command, and of all those below it.
void resolve_paths_of(CLI::App& command);

}  // namespace stanze::cli
