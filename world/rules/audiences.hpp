#pragma once

#include <optional>
#include <vector>

#include "world/state/state.hpp"

// A decision or a cut-scene is kept under its audience: a player, a room, or none for everybody. So
// whoever comes into the room is part of it, and whoever is moved out no longer is.
namespace stanze::world {

bool is_in_audience(const State& state, Ref player, Ref audience);
std::vector<Ref> players_in_audience(const State& state, Ref audience);

// Returns the audience under which this actor's cut-scene, or a decision in it, is kept.
std::optional<Ref> find_audience(const State& state, Aspect aspect, Symbol id, Ref actor);

}  // namespace stanze::world
