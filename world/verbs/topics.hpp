#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "world/rules/turn.hpp"
#include "world/words/idiom.hpp"

// These functions find which of a character's topics a player's words are about.
namespace stanze::world {

// Finds what "ask" asks about. This may roll the dice, and may return null.
const Topic* topic_asked_about(Turn& turn, Ref speaker, const std::string& words);

struct TopicMatch {
    enum class Strength : std::uint8_t { part_of_name, mentioned, named };

    const Topic* topic = nullptr;
    Strength strength = Strength::part_of_name;
};

// Finds the open topic that a sentence has most to do with.
std::optional<TopicMatch> topic_in(const State& state, Ref actor, Ref speaker, const Idiom& idiom,
                                   WordSpan words);

}  // namespace stanze::world
