#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "world/model/world.hpp"
#include "world/rules/action.hpp"
#include "world/rules/refusal.hpp"

// What a turn brings about. The rules never word it; the narrator does.
namespace stanze::world::happening {

struct Joined {};
struct Left {};
struct Quit {};
struct Reset {};
struct TimePassed {};
struct FoundNothing {};

// The actor asked for, or is due, one of these.
enum class Report : std::uint8_t {
    room,
    inventory,
    players,
    commands,
    choices,
    journal,
    score,
    roles,
    time,
};

struct Examined {
    Ref what;
};

struct Peered {
    std::string direction;
    Ref to;  // None if no exit leads there.
};

struct Went {
    Ref from;
    Ref to;
    std::string direction;  // Empty if a rule did it.
};

// Whether it is open is not for the world to know.
struct AtPortal {
    std::string portal;
};

struct SetOff {};

struct Walked {
    Ref who;
    Path path;
};

struct Cued {
    const effect::Cue* cue;
};

// The player asked what can be done with it; with none, what can be done at all.
struct Pondered {
    Ref thing;
    std::size_t page = 1;
};

// The player asked for a later page of the things in a room or holder.
struct Browsed {
    Ref place;
    std::size_t page;
};

// Things were put back within reach, for their owner's absence or by a moderator.
struct Returned {
    Ref from;  // The player who had them, if any did.
    std::vector<Ref> things;
    Ref to;
    bool is_by_moderator = false;
};

// The actor took it from a player who is away.
struct Borrowed {
    Ref from;
    Ref thing;
};

// The actor is back, and these were taken from them meanwhile.
struct Missed {
    std::vector<Ref> things;
};

// It is about to go off stage, since another world has it.
struct Withdrawn {
    Ref thing;
};

// Something that is told by its verb: "Ada opens the chest."
struct Did {
    Action action;
    bool is_by_rule = false;
    bool in_vain = false;  // It did not end as the verb usually does.
    bool actor_is_told = false;
};

// A rule moved something other than what the command named.
struct Shifted {
    Ref what;
    Ref from;
    Ref to;
};

// News of one thing or person.
struct Befell {
    enum class What : std::uint8_t {
        found,
        finished,
        made,
        burnt_out,
        unharmed,
        died,
        came_back,
    };

    What what;
    Ref whom;
};

struct Struck {
    Ref attacker;
    Ref victim;
};

struct HealthChanged {
    Ref who;
    Value by;
};

struct Scored {
    Value points;
};

struct Offered {
    Ref thing;
    Ref wanted;
    bool is_reminder = false;
};

struct Became {
    const Role* role;
};

struct Advanced {
    const Goal* goal;
    Progress to;
};

struct Hinted {
    const Goal* goal;  // Null if there is no hint.
    std::size_t number;
};

struct HourStruck {
    Value hour;
};

struct Told {
    std::string text;
    Listeners to = Listeners::actor;
    Ref room = none;
};

struct Ended {
    std::string text;
    bool won;
};

struct Spoke {
    enum class Manner : std::uint8_t { aloud, emote, whisper, in_conversation, from_afar };

    Manner manner;
    Ref speaker;
    std::string words;
    Ref to = none;
    std::string expression;
};

struct ListedTopics {
    Ref speaker;
};

struct Stirred {
    const effect::Stir* stir;
};

// An event for one listener, wherever they are, or with none for every mind. It needs no wording of
// the narrator's.
struct Signalled {
    Ref listener;
    Event event;
};

struct Thought {
    std::string words;
};

// The player has given an order to these NPCs.
struct Ordered {
    std::vector<Ref> crew;
    std::string words;
};

// The player asked after the crew, or what one member can be told.
struct Mustered {
    enum class Menu : std::uint8_t { orders, shifts, priorities };

    Ref member = none;
    Menu menu = Menu::orders;
};

// For an author who watches the rules. No player learns of it.
struct Considered {
    const Rule* rule;
    bool holds;
};

using Any =
    std::variant<Refusal, Joined, Left, Quit, Reset, TimePassed, FoundNothing, Report, Examined,
                 Peered, Went, Did, Shifted, Befell, Struck, HealthChanged, Scored, Offered, Became,
                 Advanced, Hinted, HourStruck, Told, Ended, Spoke, ListedTopics, Walked, Cued,
                 Pondered, Stirred, Signalled, Thought, Ordered, Mustered, Considered, AtPortal,
                 SetOff, Browsed, Returned, Borrowed, Missed, Withdrawn>;

}  // namespace stanze::world::happening
