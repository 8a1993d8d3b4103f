#pragma once

#include <string>
#include <vector>

#include "server/coordinator/house.hpp"

// Fitting what is stored to a world that may have been edited since.
namespace stanze::server {

// Changes the facts, among which it leaves notices for the players, and returns those changes.
world::Carryover carry_over(const world::Game& game, std::vector<Fact>& facts);

// As the host reads it, with the player's name.
std::string worded(House& house, GameId game, const world::Upshot& upshot);

// Fits their seats, and the roles that members have asked for, to the programme.
void fit_parties(House& house);

}  // namespace stanze::server
