#pragma once

#include "frontends/cli/input/arguments.hpp"
#include "server/host/host.hpp"

namespace stanze::cli {

// These turn arguments into the server's options. They throw WrongCall, or a Failure about a file.
server::Host::Options host_options(const HostingArguments& arguments);
server::Host::Options serve_options(const ServeArguments& arguments);

}  // namespace stanze::cli
