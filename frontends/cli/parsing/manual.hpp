#pragma once

namespace CLI {
class App;
}

namespace stanze::cli {

// Adds the unlisted command "manual DIR", with which the build writes the man pages and Bash's
// completion. Both are made from the commands themselves, so neither can fall behind.
void add_manual_command(CLI::App& app);

}  // namespace stanze::cli
