#pragma once

#include "agents/minds/voice.hpp"

namespace stanze::agents {

// Answers a player's question about the mind itself. `current` is what it is doing, and why.
Sayings explain(const MindContext& mind, Voice& voice, const Event& asked,
                const Candidate& current);

}  // namespace stanze::agents
