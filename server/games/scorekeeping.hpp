#pragma once

#include "server/games/games.hpp"

// These functions keep the tallies in step with the games that are running.
namespace stanze::server {

// Says whether the account is a moderator who only looks in on the party that it is in.
bool is_visiting(const ServerState& state, const Member& member);

// Is to be called with each answer to a user, before that is published. The input is null for the
// later parts of a long line.
void keep_score(const ServerState& state, Tallies& tallies, const OnlineUser& user,
                const world::ParsedInput* input, const world::Outcome& outcome);

// Notes the game's rooms, goals and ending as they are now. Returns true if anybody is playing it.
bool take_stock(const ServerState& state, Tallies& tallies, GameInstance& instance);

}  // namespace stanze::server
