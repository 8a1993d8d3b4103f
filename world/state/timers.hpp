#pragma once

#include "schema/limits.hpp"
#include "world/state/state.hpp"

// These functions read a timer. Each takes the cell of the timer's slot.
namespace stanze::world {

// A timer that has run out has used this much, however long an edit makes it.
inline constexpr Value all_the_time = limits::timer_seconds + 1;

constexpr Cell beside_timer(Aspect aspect, const Cell& timer) {
    return {aspect, timer.subject, timer.item};
}

Value time_left(const State& state, const Cell& timer);

// This is only for showing it, since the proof does not see it.
Value peek_time_left(const State& state, const Cell& timer);

bool has_a_running_timer(const State& state);

}  // namespace stanze::world
