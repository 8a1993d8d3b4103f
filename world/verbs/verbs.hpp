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
        maybe_thing,
        thing,
        thing_and_target,
        thing_and_maybe_target,
        thing_and_topic,
        maybe_words,
        speech,  // The rest of the line, as it was typed.
        listener_and_speech,
    };

    // Which of two things with one name the player more likely means.
    enum class Prefers : std::uint8_t { either, held, not_held, person };

    std::string_view name;
    std::string_view synonyms;  // Separated by commas. A rule for one is a rule for all.
    std::string_view kin;       // Words that mean this verb where no rule gives them a meaning.
    Shape shape = Shape::bare;
    Prefers prefers = Prefers::either;
    std::string_view preposition;
    bool moves_something = false;
    bool works_from_afar = false;  // So nobody walks over to do it.
    std::string_view usage;        // Verbs in one group are listed on one line of the help.
    std::string_view group;
    Tried (*perform)(Turn& turn, const Action& action) = nullptr;
};

std::span<const Verb> verbs();

// By name, synonym or kin; null for any other word.
const Verb* find_verb(std::string_view phrase);

// Whether it answers with a list that may be too long to show at once.
bool has_pages(std::string_view verb);

// By itself, such a word repeats the last command, and so is no rule's verb.
bool is_word_for_repeating(std::string_view word);

// The name under which rules for this phrase are filed: "get" is "take".
std::string canonical_verb(std::string_view phrase, bool with_thing);

}  // namespace stanze::world
