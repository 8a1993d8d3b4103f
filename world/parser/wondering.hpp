#pragma once

#include "world/rules/turn.hpp"

// A player may ask the game where something is, who is here or which ways there are. These take no
// time and change nothing, so they are no verbs, and nobody can type their names.
namespace stanze::world {

namespace wondering {
inline constexpr const char* where = "@where";
inline constexpr const char* company = "@company";
inline constexpr const char* exits = "@exits";
}  // namespace wondering

// Returns whether the action was such a question.
bool answer_wondering(Turn& turn, const Action& action);

}  // namespace stanze::world
