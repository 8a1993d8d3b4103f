#include "world/state/timers.hpp"

#include <algorithm>

namespace stanze::world {

Value peek_time_left(const State& state, const Cell& timer) {
    const Value due = state.peek(timer);
    return std::max<Value>(0, due != 0
                                  ? due - state.peek({Aspect::now})
                                  : state.world().timers.at(Symbol{timer.item}).seconds -
                                        state.peek({Aspect::time_used, timer.subject, timer.item}));
}

}  // namespace stanze::world
