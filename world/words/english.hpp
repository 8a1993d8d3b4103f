#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/state/state.hpp"

// These functions know English grammar.
namespace stanze::world::english {

// Returns "the brass lamp", but "Ada" and "Excalibur".
std::string the(const State& state, Ref what);

// Returns the same for the start of a sentence. A player's name is never changed.
std::string subject(const State& state, Ref what);

// "push" is "pushes", and "turn on" is "turns on".
std::string third_person(std::string_view verb);

// Returns "a, b and c".
std::string series(const std::vector<std::string>& items, std::string_view conjunction);

}  // namespace stanze::world::english
