#pragma once

#include "frontends/bench/bench.hpp"

namespace stanze::bench {

void measure_players(const Plan& plan);
void measure_soak(const Plan& plan);

}  // namespace stanze::bench
