#pragma once

#include <optional>

#include "world/matching/parser_memory.hpp"
#include "world/model/names.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

// Returns the ordinary step after whoever of that name left last, which a door or a guard may bar.
std::optional<Action> step_after(const State& state, Ref actor, const ParserMemory& memory,
                                 WordSpan name);

}  // namespace stanze::world
