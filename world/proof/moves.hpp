#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "world/proof/system.hpp"
#include "world/rules/turn.hpp"

namespace stanze::world::proof {

// A Move is something that can happen.
struct Move {
    enum class Kind : std::uint8_t {
        command,
        start,      // The start rules run, if luck has a part in them.
        clock,      // Something falls due.
        tick,       // A clock has a second less.
        leave,      // A player leaves for good.
        aftermath,  // The game gives back what that player had.
        refresh,    // A deadline gets all its time back, as if nobody had dawdled.
        pretence,   // It stands for what the proof does not follow closely.
    };

    Kind kind = Kind::command;
    Ref actor = none;
    Action action;
    std::function<void(Turn&)> event;  // If there is one, it runs in place of the action.
    Trust trust = Trust::sure;
    Ref from = none;        // The actor walks to this room of the district first.
    std::size_t clock = 0;  // It is an index into the scenario's clocks.
    Value phase = 0;        // Where seconds are counted, it happens in this part of one.

    bool is_timed() const { return kind == Kind::clock || kind == Kind::tick; }
};

// With such a rule any plain thing may set it off, or be impossible to put down.
bool has_rule_for_any_thing(const World& world);

// Returns all but the things that cannot matter, since no rule names them and they do nothing.
std::vector<Ref> scope_of(const State& state);

std::vector<Move> commands_of(const State& state, const std::vector<Ref>& scope);

}  // namespace stanze::world::proof
