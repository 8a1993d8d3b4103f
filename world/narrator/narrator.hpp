#pragma once

#include <vector>

#include "world/outcome.hpp"
#include "world/rules/turn.hpp"

namespace stanze::world {

// Words a happening once for each point of view. The state is left as it was.
void narrate(State& state, Ref actor, const happening::Any& happening,
             std::vector<Notification>& notifications);

}  // namespace stanze::world
