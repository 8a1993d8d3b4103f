#pragma once

#include <CLI/App.hpp>

namespace stanze::cli {

// For the build, and not listed: "manual DIR" writes a man page for each command, and completion
// for Bash. Both are made from the commands themselves, so neither can fall behind.
void add_manual_command(CLI::App& app);

}  // namespace stanze::cli
