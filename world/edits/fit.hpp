#pragma once

#include "world/state/facts.hpp"

// These functions say whether a saved fact still means anything in a world that has been edited.
namespace stanze::world {

inline constexpr std::string_view aside_mark = "aside ";  // It is stored before an aspect's name.

// Returns null for a fact that is not the game's own.
const AspectFormat* format_even_if_aside(const Fact& fact);

// Returns nothing for an id that the world lacks. A player's is always a character's.
std::optional<Kind> kind_of(const World& world, const std::string& id);

// What it is about is still there, and of a kind that it can be about.
bool key_fits(const World& world, const AspectFormat& format, const Fact& fact);

// The fact's key must fit.
bool value_fits(const World& world, const AspectFormat& format, const Fact& fact);

}  // namespace stanze::world
