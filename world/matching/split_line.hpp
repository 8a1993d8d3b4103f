#pragma once

#include <string_view>

#include "world/matching/sentence.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

// Splits a line into words without cutting apart a name that the actor could mean, though it be
// "3.5 inch disk", "U.S.A." or "St. Anne's Church".
Sentence sentence_for(const State& state, Ref actor, std::string_view line);

}  // namespace stanze::world
