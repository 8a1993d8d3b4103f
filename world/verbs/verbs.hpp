#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "world/rules/turn.hpp"
#include "world/verbs/moves.hpp"

namespace stanze::world {

inline constexpr std::size_t most_words_in_a_verb = 4;

// A Verb is a built-in verb's one row, which the parser, the help, the menus, the narrator and the
// proof read. The rows are in the files that families.hpp lists.
struct Verb {
    // This says what follows the verb in a command.
    enum class Syntax : std::uint8_t {
        bare,
        direction,
        maybe_thing,
        thing,
        thing_and_target,
        thing_and_maybe_target,
        thing_and_topic,
        maybe_words,
        speech,  // The rest of the line is kept as it was typed.
        listener_and_speech,
    };

    // This says which of two things with one name the player more likely means.
    enum class Prefers : std::uint8_t { either, held, not_held, person };

    // A command is refused if it would touch what another player is holding.
    enum class Touches : std::uint8_t { both, only_the_thing, neither };

    struct FirstSteps {
        bool take = true, open = true, unlock = true;  // The game does these unasked, if needed.
    };

    // This says when the menu of one thing offers a move.
    enum class InMenu : std::uint8_t { if_it_works, always, never };

    // The words for it are in the packs' tables "verbs" and "near_verbs". A rule for one of the
    // first is a rule for all. Rules for a near synonym come first, and if none takes the action,
    // it is run again under this name.
    std::string_view name;

    Syntax syntax = Syntax::bare;
    Prefers prefers = Prefers::either;
    std::string_view preposition;
    bool takes_a_pair = false;  // "A and B" names the thing and the target.
    bool has_pages = false;     // Its answer is a list that may be too long to show at once.
    Touches touches = Touches::both;
    bool works_from_afar = false;  // Nobody walks over to do it.
    FirstSteps first_steps;

    // This does the verb unless a rule takes its place. The action has the verb's syntax, and names
    // only what the actor can see.
    Required<Tried (*)(Turn&, const Action&)> perform;

    // The proof assumes that NPCs solve and spoil no puzzle, so most verbs are `never` for them.
    Required<bool (*)(const State&, const Action&)> npcs_may;

    // Only a verb that changes nothing that a rule can ask about may have `no_moves`.
    Moves moves;
    // False keeps a move that works out of `actions`. The proof still tries it.
    bool (*is_worth_listing)(const State&, Ref player, const Action&) = nullptr;
    InMenu (*in_menu)(const State&, Ref thing) = nullptr;

    bool moves_something = false;        // If a rule prevents that, the actor only "tries to".
    EventKind event = EventKind::acted;  // Clients are told of the deed as this.
    std::string_view icon = "other";
    std::string_view group;  // It is a row of the packs' table "verb_groups", for the help.

    bool is_speech() const {
        return syntax == Syntax::speech || syntax == Syntax::listener_and_speech;
    }
    bool needs_a_thing() const {
        return syntax == Syntax::thing || syntax == Syntax::thing_and_target ||
               syntax == Syntax::thing_and_maybe_target || syntax == Syntax::thing_and_topic;
    }
};

// Returns every row, in the order of the help.
std::span<const Verb> verbs();

// The first goes by any English word for it, and the second by name only. Each may give null.
const Verb* find_verb(std::string_view phrase);
const Verb* verb_named(std::string_view name);

bool has_pages(std::string_view verb);

// Returns "talk to" for "talk", and most verbs unchanged. It is for English only.
std::string wording_of_verb(const std::string& verb);

// By itself, such a word repeats the last command, and so is no rule's verb.
bool is_word_for_repeating(std::string_view word);

// Returns the name under which rules for this phrase are filed: "get" is "take".
std::string canonical_verb(std::string_view phrase, bool with_thing);

// This is the same for plain words in an author's language, where "coger" is "take".
std::string filed_verb(std::string_view phrase, bool with_thing, Language language);

}  // namespace stanze::world
