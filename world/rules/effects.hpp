#pragma once

#include "world/rules/turn.hpp"

namespace stanze::world {

// Runs it up to its end or its next wait. The narrator says nothing more of where `named` goes.
void run_script(Turn& turn, Script script, Ref named = none);

// Runs one effect, and returns where the script goes on.
Script run_effect(Turn& turn, Script at, Ref named = none);

}  // namespace stanze::world
