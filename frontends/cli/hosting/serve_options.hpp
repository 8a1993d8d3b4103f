#pragma once

#include "frontends/cli/commands.hpp"
#include "server/host/host.hpp"

namespace stanze::cli {

// What "serve" is asked for, but for the world. It throws WrongCall, or a Failure about a file.
server::Host::Options serve_options(const ServeArguments& arguments);

}  // namespace stanze::cli
