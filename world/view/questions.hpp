#pragma once

#include <optional>

#include "schema/protocol/overlay.hpp"
#include "world/state/state.hpp"

// These functions say what the game is waiting for, from a player or with them.
namespace stanze::world {

std::optional<QuestionView> question_for(const State& state, Ref player);
std::optional<CutsceneView> cutscene_for(const State& state, Ref player);

}  // namespace stanze::world
