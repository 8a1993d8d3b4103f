#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "world/rules/turn.hpp"

namespace stanze::world::proof {

// A Move is something that can happen: a player's command, the next hour (which players can wait
// for, and are taken to be quicker than), or anything else that the clock brings.
struct Move {
    enum class Kind : std::uint8_t { command, hour, timed };

    Kind kind = Kind::command;
    Ref actor = none;
    Action action;
    std::function<void(Turn&)> event;
};

// Returns all but the things that cannot matter, since no rule names them and they do nothing.
std::vector<Ref> scope_of(const State& state);

std::vector<Move> moves_of(const State& state, const std::vector<Ref>& scope);

}  // namespace stanze::world::proof
