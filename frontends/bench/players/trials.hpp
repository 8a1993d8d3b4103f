#pragma once

#include "frontends/bench/bench.hpp"

// These trials put players on Stanze's own client, and count delays and losses.
namespace stanze::bench {

void measure_players(const TrialPlan& plan);
void measure_soak(const TrialPlan& plan);

}  // namespace stanze::bench
