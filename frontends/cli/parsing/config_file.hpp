#pragma once

#include <set>
#include <string>

#include <CLI/App.hpp>

namespace stanze::cli {

// Adds --config, whose file gives the options that the command line leaves out. It has to be the
// command's first option. If keys are named, the file's others are for another command.
void add_config_option(CLI::App& command, const std::set<std::string>& only_keys = {});

}  // namespace stanze::cli
