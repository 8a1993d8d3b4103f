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

    // These lines for `play --solo` win, or walk into the dead end. They have been tried.
    std::vector<std::string> route;
    Value players = 0;  // The verdict holds for so many, or with 0 for any number.
};

// Decides whether the world's least number of players can win from every state that they can reach.
Proof prove(const World& world, const proof::Reporter& progress);

}  // namespace stanze::world
