#pragma once

#include "schema/protocol/request.hpp"
#include "world/language/discourse.hpp"
#include "world/rules/turn.hpp"

namespace stanze::world {

enum class Pacing : std::uint8_t { at_once, in_steps };

// Carries out a line's commands in turn, up to the first that fails or needs a question answered.
// In steps, it stops after a measure of work and leaves the rest in the discourse. Each returns how
// many commands it began, the line's first aside.
std::size_t obey(Turn& turn, Discourse& discourse, const Line& line,
                 Pacing pacing = Pacing::at_once);
std::size_t obey(Turn& turn, Discourse& discourse, const Command& command,
                 Pacing pacing = Pacing::at_once);
std::size_t obey_further(Turn& turn, Discourse& discourse);

}  // namespace stanze::world
