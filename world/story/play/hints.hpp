#pragma once

#include <optional>
#include <vector>

#include "world/story/play/seat.hpp"

// What we add to a story's own words, for players who see only those.
namespace stanze::story {

// How to answer a prompt that is not for an ordinary line, unless the player has just been told.
std::optional<Event> hint_after(const Prompt& earlier, const Seat& seat, bool was_asked);

// Where the player has got to.
std::vector<Event> recap(const Seat& seat);

}  // namespace stanze::story
