#pragma once

#include <map>
#include <string>
#include <vector>

#include "schema/protocol/view.hpp"

namespace stanze::terminal {

// The rooms around this one, laid out by their compass exits: [@] is here, [K] a room that has been
// seen, by its initial, and ? one that has not. Every character is one column wide.
std::vector<std::u32string> draw_map(const std::map<EntityId, RoomView>& seen, const EntityId& here,
                                     int width, int height);

}  // namespace stanze::terminal
