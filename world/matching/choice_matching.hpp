#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "world/words/idiom.hpp"

namespace stanze::world {

// An Alternative is an option of a decision, or a choice in a dialogue.
struct Alternative {
    Symbol id{};
    std::string words;
    std::string original;    // These are its words before translation, if it has had any.
    std::size_t number = 0;  // It is 0 if the player has not been shown it.
    bool ends_talk = false;
    bool has_effects = false;
};

// This says how much a sentence has in common with a choice: one telling word, a little more, two
// telling words, or the choice's own words and hardly any others.
enum class Evidence : std::uint8_t { slight, fair, strong, plain };

// It holds positions among the alternatives.
struct ChoiceMatch {
    std::optional<std::size_t> clear;
    std::vector<std::size_t> possible;
    bool is_contrary = false;  // One has all the words, but the player has turned it round.
    Evidence evidence = Evidence::plain;
};

// Finds which of them a player's own words mean. The name of the listener counts for nothing.
ChoiceMatch match_choice(const Idiom& idiom, std::span<const Alternative> alternatives,
                         const Utterance& typed, const Entity* listener);

// Says whether two sentences differ in who does what to whom, as "can I help you" and "can you
// help me" do.
bool has_other_persons(const Idiom& idiom, WordSpan one, WordSpan other);

// Says whether the words make up at least half of the sentences of the choice that they touch on.
bool is_said_in_the_main(const Idiom& idiom, const Alternative& alternative, const Utterance& typed,
                         const Entity& listener);

}  // namespace stanze::world
