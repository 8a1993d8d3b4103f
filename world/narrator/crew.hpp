#pragma once

#include <string>
#include <vector>

#include "schema/protocol/event.hpp"
#include "world/rules/happening.hpp"
#include "world/state/state.hpp"

// These functions word what players can tell of the minds of NPCs.
namespace stanze::world::describe {

// Each may be empty.
std::string doings(const State& state, const std::vector<Ref>& people);
std::string looks(const State& state, Ref character);

// Returns "repair the engine" if the character is on the way to do that, or nothing.
std::string purpose(const State& state, Ref character);

Event crew(const State& state, Ref viewer);
Event orders(const State& state, Ref npc, happening::AskedAboutCrew::Menu menu);

}  // namespace stanze::world::describe
