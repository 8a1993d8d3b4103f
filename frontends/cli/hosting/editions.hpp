#pragma once

#include "frontends/cli/commands.hpp"
#include "frontends/cli/playable.hpp"
#include "server/host/host.hpp"

namespace stanze::cli {

// What the host begins with, whose warnings go to standard error. The options learn how to read
// the world again.
server::Edition first_edition(std::shared_ptr<const Playable> playable,
                              const HostingArguments& arguments, server::Host::Options& options);

}  // namespace stanze::cli
