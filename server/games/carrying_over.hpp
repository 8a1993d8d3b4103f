#pragma once

#include "server/state/server_state.hpp"

// These functions fit what is stored to a world that may have been edited since.
namespace stanze::server {

// Changes the facts to fit the game, adds notices for the players, and returns those changes.
world::Carryover carry_over(const world::Game& game, std::vector<Fact>& facts);

// Returns a note as the host reads it, with the player's name filled in.
std::string worded(const ServerState& state, GameId game, const world::ReloadNote& note);

}  // namespace stanze::server
