#pragma once

#include <string>

#include "world/rules/action.hpp"
#include "world/rules/refusal.hpp"
#include "world/state/state.hpp"

// A command from a pointer has its counts in its text: "3", "all" or, in an offer, "3 for 5".
namespace stanze::world {

// Returns the action with a pile's kind and holder in place of the pile, and with its text as
// counts.
Result<Action, Refusal> with_kinds(const State& state, Action action);

// Returns the text of a command that with_kinds() reads as these counts.
std::string counts_as_text(const Action& action);

}  // namespace stanze::world
