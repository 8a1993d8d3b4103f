#pragma once

#include <string_view>

#include "world/language/sentence.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

// The line as a sentence in which no name that the actor could mean is cut apart, though it be
// "3.5 inch disk", "U.S.A." or "St. Anne's Church".
Sentence sentence_for(const State& state, Ref actor, std::string_view line);

}  // namespace stanze::world
