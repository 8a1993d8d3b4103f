#include "frontends/bench/bench.hpp"

#include <cstdio>
#include <map>
#include <tuple>

namespace stanze::bench {
namespace {

const auto& trials() {
    static const std::map<std::string, void (*)(const Plan&)> all{{"arrivals", measure_arrivals},
                                                                  {"commands", measure_commands},
                                                                  {"players", measure_players},
                                                                  {"soak", measure_soak},
                                                                  {"speech", measure_speech}};
    return all;
}

}  // namespace

std::vector<std::string> trial_names() {
    std::vector<std::string> names;
    for (const auto& [name, trial] : trials()) {
        names.push_back(name);
    }
    return names;
}

void run(const Plan& plan) {
    std::ignore = std::setvbuf(stdout, nullptr, _IOLBF, 0);
    trials().at(plan.trial)(plan);
}

}  // namespace stanze::bench
