#pragma once

#include <functional>

#include "frontends/bench/bench.hpp"
#include "frontends/cli/input/arguments.hpp"

namespace stanze::cli {

// Only stanze-gui and stanze-bench link these commands, so that a server needs neither SDL nor the
// load generators. A program that leaves one empty hands the whole call over to the one that has
// it.
struct LinkedCommands {
    std::function<void(const PlayArguments&)> gui;
    std::function<void(const EditArguments&)> edit;
    std::function<void(const bench::TrialPlan&)> bench;
};

// Parses the command line and runs the command. It returns the exit status, which is 0 for success,
// 1 for a failure and 2 for a wrong call.
int run(int count, char** arguments, const LinkedCommands& linked);

}  // namespace stanze::cli
