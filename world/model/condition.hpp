#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "world/model/cell.hpp"

namespace stanze::world {

struct Condition;
using Conditions = std::vector<Condition>;  // All of them must hold.

// A Quantity is a number that is known only when the rule runs.
struct Quantity {
    std::optional<Slot> variable;
    Symbol activity = Symbol::empty;  // If set, it counts the NPCs who are busy with this.
    Value times = 1;
};

// Reads says what a condition asks about. The proof, the warnings, the limits on NPCs and the
// editor's chart know conditions only by this, so it must leave nothing out.
struct Reads {
    std::vector<SlotRange> cells;       // It holds if these have such values.
    std::vector<Ref> carried;           // The player must have these.
    const Conditions* parts = nullptr;  // It is made of these.
    bool negates_parts = false;
    bool needs_player = false;      // It asks what the player has or can do.
    bool depends_on_place = false;  // It matters which room a player is in.
};

// To add a kind of condition, write its struct here and name it in Condition. The compiler then
// asks for its form in file/read_conditions.cpp, and for its meaning in rules/conditions.cpp.
namespace condition {

struct Compare {
    Slot slot;
    Range range;

    Reads reads() const {
        return {.cells = {{slot, range}}, .depends_on_place = slot.is_place_of_actor()};
    }
};

// The slot's value less the quantity is in the range.
struct Relation {
    Slot slot;
    Quantity quantity;
    Range difference;

    Reads reads() const {
        Reads both{.cells = {{slot, any_number}}};
        if (quantity.variable) {
            both.cells.push_back({*quantity.variable, any_number});
        }
        return both;
    }
};

// The seconds that a timer has left are in the range.
struct TimeLeft {
    Slot timer;
    Range range;

    Reads reads() const { return {.cells = {{timer, any_number}}}; }
};

// The holder has so many of a counted thing, with those inside what it holds.
struct Amount {
    Ref thing;
    Ref holder;  // None stands for the actor.
    Range range;

    Reads reads() const {
        return {.cells = {{slot_of_amount(holder, thing), range}}, .needs_player = holder == none};
    }
};

struct Has {
    Ref thing;

    Reads reads() const { return {.carried = {thing}, .needs_player = true}; }
};

struct Occupied {
    Ref room;
    Value players;
    Symbol skill;

    static Reads reads() { return {.depends_on_place = true}; }
};

struct Skill {
    Symbol skill;

    static Reads reads() { return {.needs_player = true}; }
};

struct Chance {
    Quantity percent;

    Reads reads() const {
        return percent.variable ? Reads{.cells = {{*percent.variable, any_number}}} : Reads{};
    }
};

struct Doing {
    Symbol activity;
    Ref who;  // None stands for anybody.
    Value at_least;

    static Reads reads() { return {}; }  // What a mind does is no cell that a rule can write.
};

struct All {
    Conditions parts;

    Reads reads() const { return {.parts = &parts}; }
};

struct Any {
    Conditions parts;

    Reads reads() const { return {.parts = &parts}; }
};

struct Not {
    Conditions parts;

    Reads reads() const { return {.parts = &parts, .negates_parts = true}; }
};

}  // namespace condition

// A Condition is one test in an "if". Many forms in a world file compile to the same kind.
struct Condition {
    std::variant<condition::Compare, condition::Has, condition::Occupied, condition::Skill,
                 condition::Chance, condition::All, condition::Any, condition::Not,
                 condition::Doing, condition::Relation, condition::TimeLeft, condition::Amount>
        form;
};

}  // namespace stanze::world
