#pragma once

#include <string>
#include <vector>

#include "schema/protocol/event.hpp"
#include "world/state/state.hpp"

// These functions describe counted things and shops, in words and in menus.
namespace stanze::world::describe {

// Returns what a close look adds: a keeper's prices, a ware's price, or how many the viewer has.
std::string goods(const State& state, Ref viewer, Ref what);

// Lists the prices of these shops, with an option for each deal.
Event wares(const State& state, Ref viewer, const std::vector<Ref>& keepers, bool is_sale);

// Completes the menu of a pile, a keeper, or a thing that a shop here deals in.
void add_goods_to_menu(const State& state, Ref viewer, Ref what, std::vector<MenuItem>& menu);

}  // namespace stanze::world::describe
