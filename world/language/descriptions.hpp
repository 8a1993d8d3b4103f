#pragma once

#include <string>

#include "world/state/state.hpp"

// The answers to commands that only ask.
namespace stanze::world::describe {

std::string room(const State& state, Ref viewer);
std::string closely(const State& state, Ref viewer, Ref what);
std::string inventory(const State& state, Ref viewer);
std::string players(const State& state, Ref viewer);
std::string exits(const State& state, Ref room);

// Empty if nothing shows in it.
std::string contents(const State& state, Ref holder);

}  // namespace stanze::world::describe
