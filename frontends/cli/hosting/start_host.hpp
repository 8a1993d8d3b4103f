#pragma once

#include <memory>

#include "frontends/cli/input/arguments.hpp"
#include "frontends/cli/input/loaded_world.hpp"
#include "server/host/host.hpp"

namespace stanze::cli {

// Starts to serve the world, in such a way that it can be reloaded. Warnings go to standard error.
// Among friends, anybody may take what an absent player carries.
std::unique_ptr<server::Host> start_host(agents::EventLoop& loop,
                                         std::shared_ptr<const LoadedWorld> loaded,
                                         const HostingArguments& arguments,
                                         server::Host::Options options, bool among_friends);

}  // namespace stanze::cli
