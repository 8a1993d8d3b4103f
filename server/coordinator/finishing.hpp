#pragma once

#include "server/games/games.hpp"

// These functions go over a step's deliveries before they are committed.
namespace stanze::server {

// A muted or ignored player can still fill a chat by taking and dropping, or by coming and going.
// So those who do not hear them are told of only a few such lines. Views are not affected.
// The deliveries must be just those of one job of that player's.
void limit_unwanted_lines(const ServerState& state, const Member& doer, TokenBucket& unwanted_lines,
                          std::vector<Delivery>& deliveries);

// Gives each of these connections updates of its own, which list what its user can do.
void add_actions(const ServerState& state, Games& games, std::set<Connection>& wanting,
                 std::vector<Delivery>& deliveries);

// Returns what the rate limit charges for the deliveries' text.
std::size_t bytes_of(const std::vector<Delivery>& deliveries);

}  // namespace stanze::server
