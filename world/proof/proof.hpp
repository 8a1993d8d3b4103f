#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "world/model/world.hpp"
#include "world/proof/system.hpp"

namespace stanze::world {

enum class Verdict : std::uint8_t { sound, invalid, unwinnable, dead_end, undecided };

// A ProofNote is a sentence about the world, with the line of the file that it concerns, if any.
struct ProofNote {
    std::string message;
    std::optional<SourcePosition> place;

    bool operator==(const ProofNote&) const = default;
};

// A Ruin is the step of a route after which the game cannot be won.
struct Ruin {
    std::size_t step = 0;          // It is the index of that line in the route.
    std::string words;             // The player read this in answer.
    std::vector<ProofNote> needs;  // Each names what a win needed, and is now out of reach.
};

struct Proof {
    Verdict verdict = Verdict::undecided;
    std::string reason;

    // These lines for `play --solo` win, or walk into the dead end. They have been tried.
    std::vector<std::string> route;
    Value players = 0;  // The route is for so many. With 0 there was nothing to prove.
    unsigned seed = 0;  // The route's luck needs this seed.

    std::vector<Value> sizes;          // The world is sound for each of these numbers of players.
    std::vector<Value> leaving_sizes;  // With these it stays so if players leave for good.
    std::vector<ProofNote> assumptions;
    std::vector<ProofNote> undecided;
    std::vector<ProofNote> proved;  // These hold, although the verdict is `undecided`.
    std::optional<Ruin> ruin;
};

// Decides whether each party that the world allows can win from every state that it can reach.
Proof prove(const World& world, const proof::Reporter& progress);

}  // namespace stanze::world
