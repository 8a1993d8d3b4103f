#pragma once

#include <string>
#include <string_view>

#include "world/model/names.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

// "@Ada" is a player and "#lamp" has that id, whatever else those words may mean in a world.

std::string tag_of(const State& state, Ref what);

// A player only if they are in the actor's room; none if the word is no such tag.
Ref find_tagged(const State& state, Ref actor, std::string_view word);

// Whether the world has a use for one of the words of a player's name, who then needs the tag.
bool is_name_taken(const State& state, Ref actor, WordSpan name);

// The same for a whisper, which only a character could be meant to get.
bool is_name_taken_by_character(const State& state, WordSpan name);

}  // namespace stanze::world
