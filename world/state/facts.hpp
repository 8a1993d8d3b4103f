#pragma once

#include <span>

#include "schema/fact.hpp"
#include "world/state/state.hpp"

// These functions convert between cells, which hold indexes into one loaded world, and the facts
// that are saved, which hold the author's ids.
namespace stanze::world {

enum class Encoding : std::uint8_t { unused, entity, symbol, number, point, marked_entity };

struct AspectFormat {
    Aspect aspect;
    std::string_view name;  // It is stored, so it never changes.
    Encoding subject;
    Encoding item;
    Encoding value;
};

const AspectFormat& format_of(Aspect aspect);

// Returns null for a fact that is not the game's own.
const AspectFormat* format_named(std::string_view name);

Fact fact_of(const State& state, const Cell& cell);

// A fact that an edited world has no room for is passed over; world/edits/ settles those.
State state_from(const World& world, std::span<const Fact> facts);

}  // namespace stanze::world
