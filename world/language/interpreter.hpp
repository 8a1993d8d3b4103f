#pragma once

#include "schema/protocol/request.hpp"
#include "world/language/discourse.hpp"
#include "world/rules/turn.hpp"

namespace stanze::world {

// Carries out a line's commands in turn, up to the first that fails or needs a question answered.
void obey(Turn& turn, Discourse& discourse, const Line& line);
void obey(Turn& turn, Discourse& discourse, const Command& command);

}  // namespace stanze::world
