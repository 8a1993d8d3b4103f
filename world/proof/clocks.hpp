#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "world/proof/system.hpp"
#include "world/rules/turn.hpp"

namespace stanze::world::proof {

// A Clock is one thing that happens as time passes.
struct Clock {
    // This is their order within a second. A mark is a rule for a timer that has some time left,
    // and `due` is the end of a wait, a light or a timer.
    enum class Kind : std::uint8_t { mark, hour, due, after, every, foe, work };

    Kind kind = Kind::due;
    Cell cell;
    Value seconds = 0;  // It takes so long. A mark comes when so many are left.
    Value longest = 0;  // Rules may give it this many.
    std::function<void(Turn&)> fire;
    std::string name;
    std::optional<SourcePosition> place;

    bool is_periodic() const {
        return kind == Kind::hour || kind == Kind::every || kind == Kind::foe;
    }
};

std::vector<Clock> clocks_of(const State& state);

// Says whether the cell belongs to the timer of a player who has left.
bool stands_still(const State& state, const Cell& cell);

// The clock must be the hour, a foe, or a rule for `after` or `every`. Returns 0 if it is past.
Value seconds_until(const State& state, const Clock& clock);

// For each timer that a condition asks about, returns a time for each answer that it can get.
std::map<Symbol, std::vector<Value>> telling_times_of(const World& world);

bool can_be_extended(const World& world, Symbol timer);

}  // namespace stanze::world::proof
