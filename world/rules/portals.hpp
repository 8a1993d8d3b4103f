#pragma once

#include <span>
#include <string>
#include <vector>

#include "schema/fact.hpp"
#include "schema/protocol/traveller.hpp"
#include "world/rules/turn.hpp"

// These functions take a player's things through a portal. The world's own go off stage until they
// are brought back, and another world's are plain things for as long as they are here.
namespace stanze::world {

// Returns none if no room has it.
Ref room_with_portal(const World& world, const std::string& portal);

std::vector<Keepsake> keepsakes_of(const State& state, Ref player);

// Both are for the turn's actor, and add the facts that no cell holds.
void take_abroad(Turn& turn, std::vector<Fact>& facts);
void bring_along(Turn& turn, State& state, std::span<const Keepsake> keepsakes,
                 std::vector<Fact>& facts);

// This removes things that another world turns out to have.
void withdraw_keepsakes(Turn& turn, std::span<const Keepsake> keepsakes, std::vector<Fact>& facts);

}  // namespace stanze::world
