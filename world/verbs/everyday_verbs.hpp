#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "schema/language/key.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

// An EverydayVerb is one that players try in any world, and that changes nothing unless a rule
// takes it. It has no Verb, so the help, the menus and the proof know nothing of it. Its words are
// in the packs' table "everyday_verbs", under its name.
struct EverydayVerb {
    enum class Manner : std::uint8_t {
        gesture,   // Onlookers see it, whatever it is aimed at.
        fond,      // Onlookers see it. It needs somebody or something to be done to.
        posture,   // Onlookers see it, but it is done only on the spot or on a seat.
        sense,     // Only the actor learns anything.
        handling,  // It comes to nothing, and is not done to people.
        idle,      // The actor thinks better of it.
    };

    // A rule for one verb of a family is suggested to a player who tries another.
    enum class Family : std::uint8_t {
        none,
        fondness,
        music,
        posture,
        looking,
        touching,
        moving,
        force,
        liquid,
        mending,
        dealing,
    };

    enum class Object : std::uint8_t { optional, needed, any_words };

    std::string_view name;
    Manner manner;
    Family family;
    Object object;
    Key text;
    Key for_others;
    Key for_person;
};

std::span<const EverydayVerb> everyday_verbs();

// The first goes by name only. The second also takes a word for it that a player or a rule may use.
// Each may give null.
const EverydayVerb* everyday_verb_named(std::string_view name);
const EverydayVerb* find_everyday_verb(const State& state, std::string_view phrase);

// Such a word is read as a built-in verb is, but must not do what that does: "show" gives nothing.
bool is_answered_apart(std::string_view verb);

// Says whether one of the words is in that row of the table "everyday_nouns", such as "seat".
bool has_noun_of_sort(const State& state, std::span<const std::string> words,
                      std::string_view sort);
bool is_of_sort(const State& state, Ref thing, std::string_view sort);

}  // namespace stanze::world
