#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "world/model/world.hpp"
#include "world/proof/system.hpp"

namespace stanze::world {

enum class Verdict : std::uint8_t { sound, invalid, unwinnable, dead_end, undecided };

struct Proof {
    Verdict verdict = Verdict::undecided;
    std::string reason;

    // Lines for `play --solo` that win, or that walk into the dead end. They have been tried.
    std::vector<std::string> route;
    Value players = 0;  // How many the verdict holds for; 0 if it does not depend on that.
};

// Whether the world's least number of players can win it, from every state that they can reach.
Proof prove(const World& world, const proof::Reporter& progress);

}  // namespace stanze::world
