#pragma once

#include <string>

#include "world/rules/happening.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

std::string word_refusal(const State& state, const Refusal& refusal);

}  // namespace stanze::world
