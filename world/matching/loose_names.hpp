#pragma once

#include <cstdint>

#include "world/model/names.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

// This says how far typed words may stray from a name. Each step is tried only if the last fails.
enum class Leniency : std::uint8_t { strict, forms, slips, guesses };

// Allows for endings, for "oe", for words that are joined or split, for a compound's last part, for
// an adjective that a description gives, and for the name in the world's other languages. Words
// that have no noun among them do not fit. The room is where the player stands. A guess allows for
// any adjective that the name does not contradict.
Fit loose_fit_of(const State& state, Ref what, WordSpan typed, Ref room,
                 Leniency leniency = Leniency::forms);

}  // namespace stanze::world
