#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "schema/protocol/event.hpp"
#include "world/model/condition.hpp"

namespace stanze::world {

// A Script is a position in a world's code, which is one list of all its effects, with jumps for
// branches. A sequence that waits is thus no more than a position to go on from.
enum class Script : std::uint32_t { empty };

enum class Listeners : std::uint8_t { actor, room, others, everyone };

// A Relocation puts a thing or character in a place, in the actor's hands or in the actor's room.
// An effect that finds out only in play what it moves, or where to, says so with none or
// `anywhere`.
struct Relocation {
    enum class To : std::uint8_t { place, actor, here, anywhere };

    Ref what;   // None stands for any loose thing that is on stage already.
    Ref place;  // None stands for off stage.
    To to = To::place;

    bool may_go(To where) const { return to == where || to == To::anywhere; }
};

// Writes says what an effect may change or set off. The proof, the warnings, the limits on NPCs and
// the editor's chart know effects only by this, so it must leave nothing out. An effect that is
// only seen or heard writes nothing.
struct Writes {
    std::vector<SlotRange> cells;  // It may give these such values.
    std::vector<Relocation> moves;
    Symbol runs_rule = Symbol::empty;
    Symbol enters_node = Symbol::empty;
    bool ends_game = false;
    bool wins = false;
    // These three say where the script goes on.
    const Conditions* tests = nullptr;
    Script jumps_to = Script::empty;
    bool stops = false;
};

// To add a kind of effect, write its struct here and name it in Effect. The compiler then asks for
// its form in file/read_effects.cpp, and for its meaning in rules/effects.cpp. docs/development.md
// has the other steps.
namespace effect {

struct Stop {
    static Writes writes() { return {.stops = true}; }
};

struct Reset {
    static Writes writes() { return {.ends_game = true}; }
};

struct Tell {
    std::string text;
    Listeners to = Listeners::actor;
    Ref room = none;  // None stands for the actor's.
    std::string voice;

    static Writes writes() { return {}; }
};

struct Say {
    std::string text;
    Ref speaker;  // None stands for the actor.
    std::string expression;
    std::string voice;

    static Writes writes() { return {}; }
};

struct Set {
    Slot slot;
    Value value;

    Writes writes() const { return {.cells = {{slot, exactly(value)}}}; }
};

struct Calculate {
    Slot slot;
    Quantity quantity;
    bool replaces = false;  // Otherwise the quantity is added.
    Range range;

    Writes writes() const { return {.cells = {{slot, range}}}; }
};

// This moves the feelings of the minds that witness it.
struct Stir {
    std::string emotion;
    Value by;
    Tell memory;
    Ref about = none;
    bool is_about_actor = false;

    static Writes writes() { return {}; }
};

// This tells every mind that an activity may be on offer.
struct Call {
    Symbol activity;

    static Writes writes() { return {}; }
};

struct Move {
    Relocation relocation;

    Writes writes() const { return {.moves = {relocation}}; }
};

struct Teleport {
    Ref room;

    Writes writes() const { return {.cells = {{slot_of(Aspect::place, none), exactly(room)}}}; }
};

struct Heal {
    Ref who;  // None stands for the actor.
    Value amount;

    Writes writes() const { return {.cells = {{slot_of(Aspect::health, who), health_range}}}; }
};

struct Score {
    Value points;

    static Writes writes() { return {.cells = {{slot_of(Aspect::points, none), any_number}}}; }
};

struct SetLit {
    Ref light;
    bool lit;

    Writes writes() const { return {.cells = {{slot_of(Aspect::lit, light), exactly(lit)}}}; }
};

struct Talk {
    Symbol node;

    Writes writes() const { return {.enters_node = node}; }
};

struct Advance {
    Symbol goal;
    Progress to;

    Writes writes() const {
        return {.cells = {{Slot{{Aspect::goal, none, index_of(goal)}}, exactly(to)}}};
    }
};

struct Run {
    Symbol rule;

    Writes writes() const { return {.runs_rule = rule}; }
};

struct JumpUnless {
    Conditions conditions;
    Script to;

    Writes writes() const { return {.tests = &conditions, .jumps_to = to}; }
};

struct Jump {
    Script to;

    Writes writes() const { return {.jumps_to = to}; }
};

// This runs what follows, up to its Stop, and goes on at `after` even if that waits.
struct Fork {
    Script after;

    Writes writes() const { return {.jumps_to = after}; }
};

struct Wait {
    Value seconds;
    Symbol point;

    static Writes writes() { return {}; }
};

struct Walk {
    Ref who;  // None stands for the actor.
    Point to;

    static Writes writes() { return {}; }
};

// This is a picture, a sound, an animation or a shake.
struct Cue {
    EventKind kind;
    std::string name;
    Tell caption;
    Ref source = none;  // This makes the sound or is animated. None stands for the actor.

    static Writes writes() { return {}; }
};

// This stops a sound, and any loop of it.
struct Silence {
    Symbol sound;

    static Writes writes() { return {}; }
};

struct ShowCloseUp {
    Ref thing;  // None puts the close-up away.

    static Writes writes() { return {}; }
};

struct SetTimer {
    enum class How : std::uint8_t { start, pause, resume, stop, extend };

    Slot timer;
    How how;
    std::optional<Quantity> seconds;

    Writes writes() const { return {.cells = {{timer, any_number}}}; }
};

// This brings some of a counted thing into the game, or takes them out of it.
struct ChangeAmount {
    Ref thing;
    Quantity amount;
    bool takes = false;
    Ref holder = none;     // None stands for the actor.
    bool is_here = false;  // The actor's room is meant.

    Writes writes() const { return {.cells = {{slot_of_amount(holder, thing), any_number}}}; }
};

// The script stops here. It goes on in the option that is chosen, which ends by jumping to `after`.
struct Decide {
    Symbol decision;
    Script after;

    Writes writes() const {
        return {
            .cells = {{Slot{{Aspect::deciding, none, index_of(decision)}}, {1, any_number.most}}},
            .jumps_to = after};
    }
};

// A cut-scene's effects stand between these two.
struct Hold {
    Symbol cutscene;

    static Writes writes() { return {}; }
};

struct Release {
    Symbol cutscene;

    static Writes writes() { return {}; }
};

// This is a wait in a cut-scene, which skipping cuts short. It also waits for walks to be drawn.
struct Linger {
    Value seconds;
    Symbol point;
    std::vector<Symbol>
        awaited;  // If there are any, it lasts until these points and decisions end.

    static Writes writes() { return {}; }
};

struct End {
    std::string text;
    bool won;

    Writes writes() const { return {.ends_game = true, .wins = won}; }
};

}  // namespace effect

using Effect =
    std::variant<effect::Stop, effect::Reset, effect::Tell, effect::Say, effect::Set,
                 effect::Calculate, effect::Move, effect::Teleport, effect::Heal, effect::Score,
                 effect::SetLit, effect::Talk, effect::Advance, effect::Run, effect::JumpUnless,
                 effect::Jump, effect::Fork, effect::Wait, effect::End, effect::Walk, effect::Cue,
                 effect::Stir, effect::Call, effect::Silence, effect::ShowCloseUp, effect::SetTimer,
                 effect::ChangeAmount, effect::Decide, effect::Hold, effect::Release,
                 effect::Linger>;

}  // namespace stanze::world
