#pragma once

#include <string>

#include "world/rules/refusal.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

std::string word_refusal(const State& state, const Refusal& refusal);

}  // namespace stanze::world
