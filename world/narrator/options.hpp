#pragma once

#include "schema/protocol/event.hpp"
#include "world/state/state.hpp"

// These functions list commands, both as text to read and as options to click.
namespace stanze::world::describe {

// Lists what the viewer can do with the thing, or all that they can do if it is `none`.
Event actions(State& state, Ref viewer, Ref thing, std::size_t page);

Event choices(const State& state, Ref viewer);
Event roles(const State& state, Ref viewer);
Event roles_to_choose(const State& state, Ref viewer);  // This is one line, for whoever arrives.

}  // namespace stanze::world::describe
