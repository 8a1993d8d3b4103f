#pragma once

#include <vector>

#include "world/proof/invariants.hpp"

namespace stanze::world::proof {

struct Shift {
    Variable variable;
    Digit from;
    Digit to;

    auto operator<=>(const Shift&) const = default;
};

// Whether any play from a state can be matched, step for step, from that state after these shifts.
// A flag that only opens doors is a gain, even if the key that set it is gone.
bool is_gain(const std::vector<Shift>& shifts, const Involvement& involving,
             const Invariants& invariants);

}  // namespace stanze::world::proof
