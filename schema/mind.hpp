#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "schema/ids.hpp"

namespace stanze {

// How an NPC behaves: written in the world file, acted out by an agent.
struct MindDescription {
    struct Answer {
        std::vector<std::string> keywords;  // None: answers anything.
        std::string say;
    };

    EntityId body;
    std::vector<EntityId> territory;  // None: stays where it is.
    std::chrono::milliseconds pause = std::chrono::seconds(30);
    std::vector<std::string> greetings;
    std::vector<Answer> answers;
};

}  // namespace stanze
