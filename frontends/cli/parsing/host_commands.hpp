#pragma once

#include <vector>

#include <CLI/App.hpp>

#include "frontends/bench/bench.hpp"
#include "frontends/cli/commands.hpp"

// The commands of somebody who runs a server.
namespace stanze::cli {

struct HostCommandArguments {
    ServeArguments serve;
    ServerArguments server;
    AccountArguments account;
    ModArguments mod;
    MindsArguments minds;
    BackupArguments backup;
    bench::Plan bench;
};

void add_host_commands(CLI::App& app, HostCommandArguments& arguments);

// A player who hosts has these too.
using Options = std::vector<CLI::Option*>;
Options add_private_server_options(CLI::App& command, HostingArguments& hosting);
Options add_game_options(CLI::App& command, HostingArguments& hosting);

}  // namespace stanze::cli
