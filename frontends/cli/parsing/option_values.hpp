#pragma once

#include <set>
#include <string>

namespace CLI {
class App;
}

// These give options their values in ways that CLI11 does not.
namespace stanze::cli {

// Adds --config, whose file gives the options that the command line leaves out. It has to be the
// command's first option. If keys are named, the file's others are for another command.
void add_config_option(CLI::App& command, const std::set<std::string>& only_keys = {});

// Expands "~" in the paths of the command and all below it. A shell does not, in --data=~/castle.
void expand_home_in_paths(CLI::App& command);

}  // namespace stanze::cli
