#pragma once

#include "server/games/games.hpp"

namespace stanze::server {

// Starts the open game and the lobby from the store, and fits the parties' seats and roles to the
// world as it is now. A restart, a recovery and a reload all come through here.
void start_games(ServerState& state, Games& games, Store& store, Journal& journal);

}  // namespace stanze::server
