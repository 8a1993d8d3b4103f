#pragma once

#include "world/matching/sentence.hpp"
#include "world/parser/clause.hpp"

namespace stanze::world {

// Returns the steps that a sentence such as "pop back down to the inn" asks for, if its plain
// reading has failed or would go nowhere. Otherwise it returns the plain reading.
Reading as_journey(const State& state, Ref actor, const ParserMemory& memory,
                   const ClauseReader& reader, const Sentence& sentence, Reading plain);

}  // namespace stanze::world
