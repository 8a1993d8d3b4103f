#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "world/rules/turn.hpp"

namespace stanze::world {

inline constexpr std::size_t most_words_in_a_verb = 4;

// Declared once: the parser, the check of a command's shape, help and completion all read this.
struct Verb {
    enum class Shape : std::uint8_t {
        bare,
        direction,
        thing,
        thing_and_target,
        thing_and_maybe_target,
        words,
        listener_and_words,
    };

    // Which of two things with one name the player more likely means.
    enum class Prefers : std::uint8_t { either, held, not_held };

    std::string_view name;
    std::string_view synonyms;  // Separated by commas.
    Shape shape = Shape::bare;
    Prefers prefers = Prefers::either;
    std::string_view preposition;
    bool moves_something = false;
    std::string_view usage;
    std::string_view help;
    void (*perform)(Turn& turn, const Action& action) = nullptr;
};

std::span<const Verb> verbs();

// By name or synonym; null for any other word.
const Verb* find_verb(std::string_view phrase);

// The name under which rules for this phrase are filed: "get" is "take".
std::string canonical_verb(std::string_view phrase, bool with_thing);

}  // namespace stanze::world
