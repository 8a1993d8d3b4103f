#pragma once

#include "frontends/bench/bench.hpp"

namespace stanze::bench {

void measure_speech(const Plan& plan);
void measure_arrivals(const Plan& plan);

}  // namespace stanze::bench
