#pragma once

#include <string>

#include "world/rules/happening.hpp"
#include "world/state/state.hpp"

// These functions word the answers to commands that only ask, such as "score" and "journal".
namespace stanze::world::describe {

Event report(const State& state, Ref viewer, happening::Report report);

// The text is empty if the speaker has no topic for this viewer.
std::string topics(const State& state, Ref viewer, Ref speaker);
std::string role(const World& world, const Role& role);

}  // namespace stanze::world::describe
