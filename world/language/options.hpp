#pragma once

#include "schema/protocol/event.hpp"
#include "world/state/state.hpp"

// Lists of commands, each both as text to read and as options to click.
namespace stanze::world::describe {

// With that thing or, if it is none, at all.
Event actions(State& state, Ref viewer, Ref thing);

// The same as bare lines, with the looks, the wait and each order that it leaves out.
std::vector<std::string> lines_to_type(State& state, Ref viewer);

Event choices(const State& state, Ref viewer);
Event roles(const State& state, Ref viewer);

}  // namespace stanze::world::describe
