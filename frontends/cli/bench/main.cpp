// stanze-bench has the same command line as stanze, and also links the load generators.

#include <cstdio>
#include <map>
#include <tuple>

#include "frontends/bench/bench.hpp"
#include "frontends/cli/parsing/command_line.hpp"

int main(int count, char** arguments) {
    using namespace stanze::bench;
    const std::map<std::string, void (*)(const TrialPlan&)> trials{{"arrivals", measure_arrivals},
                                                                   {"commands", measure_commands},
                                                                   {"players", measure_players},
                                                                   {"soak", measure_soak},
                                                                   {"speech", measure_speech}};
    const auto run_trial = [&](const TrialPlan& plan) {
        std::ignore = std::setvbuf(stdout, nullptr, _IOLBF, 0);
        trials.at(plan.trial)(plan);
    };
    return stanze::cli::run(count, arguments, {.bench = run_trial});
}
