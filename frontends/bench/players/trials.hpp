#pragma once

#include "frontends/bench/bench.hpp"

// These trials put players on Stanze's own client, and count delays and losses.
namespace stanze::bench {

void measure_players(const Plan& plan);
void measure_soak(const Plan& plan);

}  // namespace stanze::bench
