#pragma once

#include <optional>
#include <string>

#include "world/matching/parser_memory.hpp"
#include "world/model/names.hpp"
#include "world/state/state.hpp"

// These functions read a name that only the game's recent answers account for.
namespace stanze::world {

// Once the crank is fitted, "turn the crank" is "turn the winch".
std::optional<Action> with_fitted_thing(const State& state, Ref actor, const ParserMemory& memory,
                                        const std::string& verb, WordSpan name);

// What the player has just been told of here is a detail, unless it is a thing that is elsewhere.
std::optional<Action> with_mention(const State& state, Ref actor, const ParserMemory& memory,
                                   const std::string& verb, WordSpan name);

}  // namespace stanze::world
