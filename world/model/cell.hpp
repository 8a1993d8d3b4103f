#pragma once

#include <compare>
#include <cstdint>

#include "world/model/ref.hpp"

namespace stanze::world {

// An Aspect is one sort of thing that can change. Its row in state/facts.cpp says what its cells'
// subject, item and value are.
enum class Aspect : std::uint8_t {
    place,
    flag,
    number,
    text,
    spent,     // A rule that fires once has done so.
    switched,  // A rule has been enabled or disabled. The value is a Switch.
    goal,      // The value is a Progress.
    hints,     // It counts the hints that a player has had for a goal.
    seen,
    lent,  // A player handed it to an NPC, and may take it back.
    name,
    route,  // It holds the room that an exit leads to.
    hidden,
    open,
    locked,
    lit,
    fuel,  // It holds what was left when a light last went out.
    helpings,
    worn,
    scored,
    health,
    hostility,
    liking,
    points,
    role,
    conversation,  // It holds the dialogue node that a player is at.
    heard,         // A player has heard a line that is said once.
    offered,       // These two hold what a player has put up for trade, and what they ask for it.
    wanted,
    offered_count,  // These three complete an offer that has counted things in it.
    wanted_count,
    offered_to,
    bought,      // A ware has left its place in the shop.
    away_since,  // It goes by the wall clock.
    missed,      // A thing was taken from an absent player; with no thing, any was.
    listed,      // It holds the choice that a player was last shown under a number.
    terms,       // It holds a hash of the trade that a player was asked to answer.
    ended,       // The game has been won or lost.
    started,     // It holds the time at which play began.
    now,
    hour,
    dice,
    inside,   // A player is in a region.
    spot,     // It holds a point in the room, or 0 for the usual one.
    set_out,  // It holds the point where a player's last stroll began.
    facing,
    speed,
    costume,
    expression,
    floor,
    song,
    looping,    // A sound repeats in a room or, with no room, everywhere.
    close_up,   // It holds the thing that a player has before their eyes.
    own_state,  // It holds the one of the author's own states that an entity is in.
    amount,     // A holder has so many of a counted thing.
    answering,  // It holds the rule whose answer a player has been asked for.
    deciding,   // A decision waits for a player, for a room or, with neither, for anybody.
    asked,      // It holds the option of a decision that a player was last shown under a number.
    held,       // A cut-scene plays for a player, a room or everybody. It holds the actor, marked.
    skipping,   // A player has asked to skip a cut-scene.
    time_used,  // It holds how far a timer had got when it was last stopped.
    timer_run,  // The value is a TimerRun.
    activity,   // These three say what an NPC is busy with, where, and with whom.
    busy_at,
    partner,
    intent,  // It holds the activity that an NPC is on its way to.
    mood,
    shift,
    priority,  // An NPC does jobs with a higher one sooner.
    remarked,  // It holds the time until which a room hears no idle words from NPCs.
    waiting,   // These five hold the times when a wait, a light, an NPC's spell of work, a running
    burning,   // timer and a finished game are over.
    stint,
    timer,
    ending,  // This stays last, for aspect_count.
};

inline constexpr std::size_t aspect_count = index_of(Aspect::ending) + 1;

template <Aspect... Some>
constexpr bool is_one_of(Aspect aspect) {
    return ((aspect == Some) || ...);
}

constexpr bool is_of_walking(Aspect aspect) {
    return is_one_of<Aspect::spot, Aspect::set_out, Aspect::facing>(aspect);
}

// These change only what is seen and heard.
constexpr bool is_for_show(Aspect aspect) {
    using enum Aspect;
    return is_of_walking(aspect) || is_one_of<speed, costume, expression, floor, song, looping,
                                              close_up, answering, asked, held, skipping>(aspect);
}

// No rule can ask about these, except through the activity.
constexpr bool is_of_minds(Aspect aspect) {
    using enum Aspect;
    return is_one_of<busy_at, partner, intent, mood, shift, priority, remarked, stint>(aspect);
}

// These hold the time at which something is due, or 0.
constexpr bool is_deadline(Aspect aspect) {
    return is_one_of<Aspect::waiting, Aspect::burning, Aspect::stint, Aspect::timer,
                     Aspect::ending>(aspect);
}

// All that can change in a game is a cell that holds a number. That makes saving, taking back and
// proving the same for every feature.
struct Cell {
    Aspect aspect = Aspect::place;
    Ref subject = none;
    std::uint32_t item = 0;

    auto operator<=>(const Cell&) const = default;
};

struct CellHash {
    std::size_t operator()(const Cell& cell) const noexcept {
        constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
        const std::uint64_t packed = (std::uint64_t{index_of(cell.subject)} << 32U) | cell.item;
        return (packed * golden_ratio) + index_of(cell.aspect);
    }
};

using Value = std::int64_t;

struct Range {
    Value least = 0;
    Value most = 0;

    bool holds(Value value) const { return least <= value && value <= most; }
};

constexpr Range exactly(auto value) {
    return {static_cast<Value>(value), static_cast<Value>(value)};
}

inline constexpr Range any_number{-1'000'000'000'000, 1'000'000'000'000};
inline constexpr Range health_range{0, 100};
inline constexpr Range hostility_range{1, 10};
inline constexpr Range barring_hostility{4, 10};
inline constexpr Range enraged_hostility{8, 10};
inline constexpr Range liking_range{-10, 10};

// With `as_written`, the world file decides, even after an edit.
enum class Switch : std::uint8_t { as_written, on, off };
enum class Progress : std::uint8_t { as_written, begun, complete };

// A timer is `suspended` while its player is away.
enum class TimerRun : std::uint8_t { untouched, touched, suspended };

// These convert between an entity, or none, and a value that is never 0.
constexpr Value marked(Ref ref) {
    return ref == none ? 1 : Value{index_of(ref)} + 2;
}

constexpr Ref unmarked(Value value) {
    return value < 2 ? none : static_cast<Ref>(value - 2);
}

// A Slot is a cell as a rule names it, before it is known who acts.
struct Slot {
    enum class Actor : std::uint8_t { unused, subject, item };

    Cell cell;
    Actor actor = Actor::unused;

    Cell of(Ref player) const {
        return {cell.aspect, actor == Actor::subject ? player : cell.subject,
                actor == Actor::item ? index_of(player) : cell.item};
    }
    bool is_place_of_actor() const {
        return cell.aspect == Aspect::place && actor == Actor::subject;
    }
};

// Returns the slot for an aspect of this subject or, with none, of the actor.
constexpr Slot slot_of(Aspect aspect, Ref subject) {
    return {{aspect, subject}, subject == none ? Slot::Actor::subject : Slot::Actor::unused};
}

constexpr Slot slot_of_amount(Ref holder, Ref thing) {
    Slot slot = slot_of(Aspect::amount, holder);
    slot.cell.item = index_of(thing);
    return slot;
}

struct SlotRange {
    Slot slot;
    Range range;

    // Returns the room or holder that it stands for, or none if it is about no place.
    Ref place() const {
        const bool is_place =
            slot.cell.aspect == Aspect::place || slot.cell.aspect == Aspect::route;
        return is_place ? static_cast<Ref>(range.least) : none;
    }
};

}  // namespace stanze::world
