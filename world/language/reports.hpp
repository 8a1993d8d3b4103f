#pragma once

#include <string>

#include "world/rules/happening.hpp"
#include "world/state/state.hpp"

namespace stanze::world::describe {

// Empty if there is nothing to report. The state is left as it was.
Event report(const State& state, Ref viewer, happening::Report report);

std::string topics(const State& state, Ref viewer, Ref speaker);
std::string role(const World& world, const Role& role);

}  // namespace stanze::world::describe
