#pragma once

#include <optional>

#include "world/state/state.hpp"

// The rules run a cut-scene through at once for the proof, as if its players had skipped it. One
// that cannot be skipped takes time, so the proof studies a copy of the world in which it is a
// series of ordinary waits.
namespace stanze::world::proof {

// Returns nothing if every cut-scene can be skipped.
std::optional<World> with_scenes_timed(const World& world);

// Says whether time can do no more than print text and lose the game.
bool has_only_deadlines(const World& world);

bool is_timed(const World& world, const Cutscene& scene);
bool is_held_by_scene(const State& state, Ref player);

// Says whether a timed cut-scene will go on without anybody's answer.
bool is_a_scene_running(const State& state);

}  // namespace stanze::world::proof
