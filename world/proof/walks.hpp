#pragma once

#include <map>
#include <utility>
#include <vector>

#include "world/proof/invariants.hpp"
#include "world/state/state.hpp"

namespace stanze::world::proof {

// Walks finds where players are sure to be able to walk with no consequence, wherever things lie.
class Walks {
public:
    Walks(const System& system, const State& state, const Invariants& invariants);

    // Returns what follows from the thing, or any player, being in the room.
    Knowledge given_in(Value room, Variable thing) const;

    bool has_round_trip(Value from, Value to, const Knowledge& known);

    // Returns the variables that say where the players are.
    const std::vector<Variable>& positions() const { return positions_; }

private:
    using Map = std::multimap<Value, Value>;

    void note_if_walk(const Transition& step);
    Map free_ways(const Knowledge& known) const;

    const System& system_;
    const Invariants& invariants_;
    std::vector<Variable> positions_;
    std::vector<Variable> things_;
    std::map<std::pair<Value, Value>, std::map<Guard, std::vector<const Transition*>>> ways_;
    std::map<Knowledge, Map> maps_;
};

}  // namespace stanze::world::proof
