#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "schema/protocol/event.hpp"
#include "world/model/cell.hpp"
#include "world/model/problem.hpp"

namespace stanze::world {

struct Condition;
using Conditions = std::vector<Condition>;  // All must hold.

// A number that is known only when the rule runs.
struct Quantity {
    std::optional<Slot> variable;
    Symbol activity = Symbol::empty;  // Counts the NPCs who are busy with it.
    Value times = 1;
};

namespace condition {

struct Compare {
    Slot slot;
    Range range;
};

struct Has {
    Ref thing;
};

struct Occupied {
    Ref room;
    Value players;
    Symbol skill;
};

struct Skill {
    Symbol skill;
};

struct Chance {
    Quantity percent;
};

struct Doing {
    Symbol activity;
    Ref who;  // None: anybody.
    Value at_least;
};

struct All {
    Conditions parts;
};

struct Any {
    Conditions parts;
};

struct Not {
    Conditions parts;
};

}  // namespace condition

struct Condition {
    std::variant<condition::Compare, condition::Has, condition::Occupied, condition::Skill,
                 condition::Chance, condition::All, condition::Any, condition::Not,
                 condition::Doing>
        form;
};

// A position in a world's code: one list of all its effects, in which branches are jumps. A
// sequence that waits is thus no more than a position to go on from.
enum class Script : std::uint32_t { empty };

enum class Listeners : std::uint8_t { actor, room, others, everyone };

namespace effect {

struct Stop {};
struct Reset {};

struct Tell {
    std::string text;
    Listeners to = Listeners::actor;
    Ref room = none;  // None: the actor's.
};

struct Say {
    std::string text;
    Ref speaker;
};

struct Set {
    Slot slot;
    Value value;
};

struct Reckon {
    Slot slot;
    Quantity quantity;
    bool replaces = false;  // Or else it is added.
    Range range;
};

// Moves the feelings of the minds that witness it.
struct Stir {
    std::string emotion;
    Value by;
    Tell memory;
    Ref about = none;
    bool is_about_actor = false;
};

// Tells every mind that an activity may be on offer.
struct Call {
    Symbol activity;
};

struct Move {
    enum class To : std::uint8_t { place, actor, here };

    Ref what;
    Ref place;  // None: off stage.
    To to = To::place;
};

struct Teleport {
    Ref room;
};

struct Heal {
    Ref who;  // None: the actor.
    Value amount;
};

struct Score {
    Value points;
};

struct Kindle {
    Ref light;
    bool lit;
};

struct Talk {
    Symbol node;
};

struct Advance {
    Symbol goal;
    Progress to;
};

struct Run {
    Symbol rule;
};

struct JumpUnless {
    Conditions conditions;
    Script to;
};

struct Jump {
    Script to;
};

// Runs what follows, up to its Stop, and goes on at `after` even if that waits.
struct Fork {
    Script after;
};

struct Wait {
    Value seconds;
    Symbol point;
};

struct Walk {
    Ref who;  // None: the actor.
    Point to;
};

// A picture, a sound, an animation or a shake.
struct Cue {
    EventKind kind;
    std::string name;
    Tell caption;
    Ref source = none;  // What makes the sound or is animated; none for the actor.
};

struct End {
    std::string text;
    bool won;
};

}  // namespace effect

using Effect =
    std::variant<effect::Stop, effect::Reset, effect::Tell, effect::Say, effect::Set,
                 effect::Reckon, effect::Move, effect::Teleport, effect::Heal, effect::Score,
                 effect::Kindle, effect::Talk, effect::Advance, effect::Run, effect::JumpUnless,
                 effect::Jump, effect::Fork, effect::Wait, effect::End, effect::Walk, effect::Cue,
                 effect::Stir, effect::Call>;

// These are the verbs that code outside their own row refers to. The last two have no row: the
// trigger "click" answers to them.
namespace verb {
inline constexpr const char* go = "go";
inline constexpr const char* step_in = "step in";
inline constexpr const char* look = "look";
inline constexpr const char* examine = "examine";
inline constexpr const char* search = "search";
inline constexpr const char* take = "take";
inline constexpr const char* drop = "drop";
inline constexpr const char* put = "put";
inline constexpr const char* use = "use";
inline constexpr const char* combine = "combine";
inline constexpr const char* open = "open";
inline constexpr const char* unlock = "unlock";
inline constexpr const char* light = "light";
inline constexpr const char* eat = "eat";
inline constexpr const char* drink = "drink";
inline constexpr const char* wear = "wear";
inline constexpr const char* take_off = "take off";
inline constexpr const char* say = "say";
inline constexpr const char* whisper = "whisper";
inline constexpr const char* emote = "emote";
inline constexpr const char* talk = "talk";
inline constexpr const char* choose = "choose";
inline constexpr const char* ask = "ask";
inline constexpr const char* give = "give";
inline constexpr const char* attack = "attack";
inline constexpr const char* offer = "offer";
inline constexpr const char* become = "become";
inline constexpr const char* touch = "touch";
inline constexpr const char* click = "click";
}  // namespace verb

// Triggers other than commands are filed under verbs that nobody can type.
namespace occasion {
inline constexpr const char* enter = "@enter";
inline constexpr const char* leave = "@leave";
inline constexpr const char* search = "@search";
inline constexpr const char* death = "@death";
inline constexpr const char* player_death = "@player-death";
inline constexpr const char* start = "@start";
inline constexpr const char* hour = "@hour";
inline constexpr const char* after = "@after";
inline constexpr const char* every = "@every";
}  // namespace occasion

struct Trigger {
    std::vector<std::string> verbs;  // None: only other rules run it.
    Ref thing = none;                // None: anything, or nothing.
    Ref target = none;
    Value time = 0;

    bool is_command() const { return !verbs.empty() && !verbs.front().starts_with('@'); }
};

struct Rule {
    Place place;
    Symbol id{};  // Made up if the author gave none.
    Trigger on;
    Conditions conditions;
    Script effects{};
    std::string otherwise;
    bool once = false;
    bool enabled = true;
};

}  // namespace stanze::world
