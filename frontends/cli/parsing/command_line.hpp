#pragma once

#include <functional>

#include "frontends/cli/commands.hpp"

namespace stanze::cli {

struct Windows {
    std::function<void(const PlayArguments&)> play;
    std::function<void(const EditArguments&)> edit;
};

// The exit status: 0 for success, 1 for a failure, 2 for a wrong call.
int run(int count, char** arguments, const Windows& windows);

}  // namespace stanze::cli
