#pragma once

#include <string>

#include "world/rules/happening.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

// The listener says the words, and then the player reads the narration. Either may be empty.
struct Reply {
    std::string words;
    std::string narration;
};

// Returns the game's own answer to a greeting or another such remark.
Reply reply_to(const State& state, const happening::Spoke& remark);

}  // namespace stanze::world
