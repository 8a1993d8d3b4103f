#pragma once

#include "frontends/bench/bench.hpp"

// These trials compare the game's group chat with those of other servers.
namespace stanze::bench {

void measure_speech(const TrialPlan& plan);
void measure_arrivals(const TrialPlan& plan);

}  // namespace stanze::bench
