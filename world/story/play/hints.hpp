#pragma once

#include <optional>
#include <vector>

#include "world/story/play/saved_player.hpp"

// These add to a story's own words, for players who see nothing but text.
namespace stanze::story {

// Says how to answer a prompt that is not for an ordinary line, unless the player was just told.
std::optional<Event> hint_after(const Prompt& earlier, const SavedPlayer& player, bool was_asked);

// Reminds the player of where they have got to.
std::vector<Event> recap(const SavedPlayer& player);

}  // namespace stanze::story
