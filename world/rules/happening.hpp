#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "world/model/ref.hpp"
#include "world/rules/action.hpp"

// What a turn's actor brought about. The rules never word it; the narrator does.
namespace stanze::world {

struct Refusal {
    enum class Reason : std::uint8_t {
        empty,
        unknown_verb,
        unknown_noun,
        ambiguous,
        extra_words,
        needs_thing,
        needs_target,
        needs_direction,
        needs_words,
        needs_listener,
        off_stage,
        not_here,
        no_exit,
        barred,
        fixed,
        is_somebody,
        is_nobody,
        is_self,
        already_held,
        not_held,
        held_by_another,
        unwanted,
        listener_absent,
        nothing_happens,
    };

    Reason reason;
    std::string word;        // What the player typed, or the verb.
    std::vector<Ref> about;  // What the refusal names, in the order that it names them.
};

namespace happening {

struct Joined {};
struct Left {};
struct Looked {};
struct ListedInventory {};
struct ListedPlayers {};
struct AskedForHelp {};
struct Quit {};

struct Examined {
    Ref what;
};

struct Went {
    Ref from;
    Ref to;
    std::string direction;
};

struct Took {
    Ref thing;
};

struct Dropped {
    Ref thing;
};

struct Gave {
    Ref thing;
    Ref to;
};

// A rule ran in place of the verb's usual behaviour.
struct Did {
    Action action;
    bool in_vain;        // It did not end as the verb usually does.
    bool actor_is_told;  // By the rule itself.
};

// A rule moved something other than what the command named.
struct Shifted {
    Ref what;
    Ref from;
    Ref to;
};

struct Told {
    std::string text;
    bool is_refusal = false;
};

struct Won {
    std::string text;
};

struct Said {
    std::string words;
};

struct Emoted {
    std::string words;
};

struct Whispered {
    Ref to;
    std::string words;
};

}  // namespace happening

using Happening =
    std::variant<Refusal, happening::Joined, happening::Left, happening::Looked,
                 happening::ListedInventory, happening::ListedPlayers, happening::AskedForHelp,
                 happening::Quit, happening::Examined, happening::Went, happening::Took,
                 happening::Dropped, happening::Gave, happening::Did, happening::Shifted,
                 happening::Told, happening::Won, happening::Said, happening::Emoted,
                 happening::Whispered>;

}  // namespace stanze::world
