#pragma once

#include <cstdint>

#include "world/story/base/serializer.hpp"

namespace stanze::story {

// The dice make a story's random numbers, by SplitMix64. A story may ask for a known sequence.
class Dice {
public:
    explicit Dice(std::uint64_t seed = 0) : chance_(seed) {}

    Word roll() {
        std::uint64_t mixed = (known_ ? *known_ : chance_) += 0x9E3779B97F4A7C15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
        return static_cast<Word>((mixed ^ (mixed >> 31U)) >> 32U);
    }

    // A seed of 0 goes back to chance.
    void follow(Word seed) {
        known_ = seed == 0 ? std::nullopt : std::optional<std::uint64_t>(seed);
    }

    friend void transfer(Serializer& serializer, Dice& dice) {
        serializer(dice.chance_, dice.known_);
    }

private:
    std::uint64_t chance_;
    std::optional<std::uint64_t> known_;
};

}  // namespace stanze::story
