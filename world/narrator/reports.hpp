#pragma once

#include <string>
#include <vector>

#include "world/rules/happening.hpp"
#include "world/state/state.hpp"

// These functions word the answers to commands that only ask, such as "score" and "journal".
namespace stanze::world::describe {

Event report(const State& state, Ref viewer, happening::Report report);

// Returns the question that waits for the viewer, with its numbered choices. It may be empty.
std::string question(const State& state, Ref viewer);

// Returns what a player reads on coming into the game.
std::vector<Event> opening(const State& state, Ref viewer, bool is_newcomer);

// The text is empty if the speaker has no topic for this viewer.
std::string topics(const State& state, Ref viewer, Ref speaker);
std::string role(const State& state, Ref viewer, const Role& role);

}  // namespace stanze::world::describe
