#pragma once

#include "schema/protocol/request.hpp"
#include "schema/result.hpp"
#include "world/rules/happening.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

Result<Action, Refusal> interpret(const State& state, Ref actor, const Line& line);
Result<Action, Refusal> interpret(const State& state, Ref actor, const Command& command);

}  // namespace stanze::world
