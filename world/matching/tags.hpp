#pragma once

#include <string>
#include <string_view>

#include "world/model/names.hpp"
#include "world/state/state.hpp"

// A tag names one entity whatever its words may mean: "@Ada" is a player, and "#lamp" has that id.
namespace stanze::world {

std::string tag_of(const State& state, Ref what);

// Finds a player only in the actor's room. Returns none if the word is no such tag.
Ref find_tagged(const State& state, Ref actor, std::string_view word);

// Says whether the world has a use for a word of a player's name, who then needs the tag.
bool is_name_taken(const State& state, Ref actor, WordSpan name);

// This is the same for a whisper, which only a character could be meant to get.
bool is_name_taken_by_character(const State& state, WordSpan name);

}  // namespace stanze::world
