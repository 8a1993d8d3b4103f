#pragma once

#include "world/state/facts.hpp"

// Whether a saved fact still means anything in a world that may have been edited since.
namespace stanze::world {

// None for an id that the world lacks. A player's is always a character's.
std::optional<Kind> kind_of(const World& world, const std::string& id);

// What it is about is still there, and of a kind that it can be about.
bool key_fits(const World& world, const AspectFormat& format, const Fact& fact);

// For a fact whose key fits.
bool value_fits(const World& world, const AspectFormat& format, const Fact& fact);

}  // namespace stanze::world
