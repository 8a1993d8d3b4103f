#pragma once

#include <functional>

#include "frontends/cli/commands.hpp"

namespace stanze::cli {

using WindowOpener = std::function<void(const PlayArguments&)>;

// The exit status: 0 for success, 1 for a failure, 2 for a wrong call.
int run(int count, char** arguments, const WindowOpener& open_window);

}  // namespace stanze::cli
