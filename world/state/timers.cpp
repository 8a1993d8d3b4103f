#include "world/state/timers.hpp"

#include <algorithm>

namespace stanze::world {
namespace {

// An edit that shortens a paused timer leaves it a second, so that it can still run out.
Value time_left_by(const State& state, const Cell& timer, const auto& read) {
    if (const Value due = read(timer); due != 0) {
        return std::max<Value>(due - state.peek({Aspect::now}), 0);
    }
    const Value used = read(beside_timer(Aspect::time_used, timer));
    return used == all_the_time
               ? 0
               : std::max<Value>(state.world().timers.at(Symbol{timer.item}).seconds - used, 1);
}

}  // namespace

Value time_left(const State& state, const Cell& timer) {
    return time_left_by(state, timer, [&](const Cell& cell) { return state.get(cell); });
}

Value peek_time_left(const State& state, const Cell& timer) {
    return time_left_by(state, timer, [&](const Cell& cell) { return state.peek(cell); });
}

bool has_a_running_timer(const State& state) {
    return std::ranges::any_of(state.agenda(),
                               [](const auto& due) { return due.second.aspect == Aspect::timer; });
}

}  // namespace stanze::world
