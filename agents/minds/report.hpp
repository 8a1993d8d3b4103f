#pragma once

#include <string>

#include "schema/minds/mind_state.hpp"

// A mind's state as `stanze minds` shows it.
namespace stanze::agents {

std::string summary_of(const MindState& state);
std::string account_of(const MindState& state);

}  // namespace stanze::agents
