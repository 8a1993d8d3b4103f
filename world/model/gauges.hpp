#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "world/model/condition.hpp"
#include "world/model/problem.hpp"

namespace stanze::world {

struct Timer {
    SourcePosition place;
    Slot slot;  // Its cell holds the time at which it runs out, or 0 while it is not running.
    Value seconds = 0;
    bool runs_from_start = false;
    bool repeats = false;
};

// A Gauge stays in the view of each player for whom its conditions hold.
struct Gauge {
    enum class Shows : std::uint8_t { number, timer, amount, text };

    std::string id;
    std::string label;
    Shows shows = Shows::number;
    Slot slot;  // It is that of a variable, of health, of a timer or of an amount.
    std::string text;
    Value least = 0;
    std::optional<Quantity> most;  // This makes it a bar.
    std::string colour;
    Conditions conditions;
};

}  // namespace stanze::world
