#pragma once

#include <string>

#include "world/rules/turn.hpp"

// These functions let a moderator take a thing back.
namespace stanze::world {

// Finds the portable thing with this id or name, wherever it is.
Result<Ref> thing_to_reclaim(const State& state, const std::string& name);

// Puts it where newcomers start or, if those who play cannot get there, where they can.
void reclaim_thing(Turn& turn, Ref thing);

}  // namespace stanze::world
