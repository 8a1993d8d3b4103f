#pragma once

#include <string>
#include <vector>

#include "schema/language/language.hpp"
#include "schema/protocol/view.hpp"

namespace stanze::terminal {

// Draws the player's level of the map: [@] is here, [K] a room that has been seen, by its initial,
// and ? one that has not. Every character is one column wide.
std::vector<std::u32string> draw_map(const MapView& map, int width, int height, Language language);

}  // namespace stanze::terminal
