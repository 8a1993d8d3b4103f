#pragma once

#include <cstddef>
#include <deque>

#include "world/rules/happening.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

// Departures remembers who has lately left which room, so that they can be followed. It is not
// saved, and no rule reads it.
class Departures {
public:
    struct Departure {
        Ref who;
        Ref from;
        Ref to;
        Value time;
    };

    static constexpr Value seconds_remembered = 180;

    void note(const State& state, Ref actor, const happening::Any& happening) {
        if (const auto* went = std::get_if<happening::Went>(&happening)) {
            add({actor, went->from, went->to, state.peek({Aspect::now})});
        } else if (const auto* moved = std::get_if<happening::MovedIndirectly>(&happening);
                   moved != nullptr && state[moved->what].kind == Kind::character) {
            add({moved->what, moved->from, moved->to, state.peek({Aspect::now})});
        } else if (std::holds_alternative<happening::Reset>(happening)) {
            latest_.clear();
        }
    }

    const std::deque<Departure>& oldest_first() const { return latest_; }

private:
    static constexpr std::size_t most_remembered = 1'000;

    void add(const Departure& departure) {
        if (latest_.size() == most_remembered) {
            latest_.pop_front();
        }
        latest_.push_back(departure);
    }

    std::deque<Departure> latest_;
};

}  // namespace stanze::world
