#pragma once

#include "schema/protocol/event.hpp"
#include "world/state/state.hpp"

// Lists of commands, each both as text to read and as options to click.
namespace stanze::world::describe {

// With that thing or, if it is none, at all.
Event actions(State& state, Ref viewer, Ref thing, std::size_t page);

Event choices(const State& state, Ref viewer);
Event roles(const State& state, Ref viewer);

}  // namespace stanze::world::describe
