#pragma once

#include <map>
#include <optional>

#include "world/state/state.hpp"

// The ways to share out a hundred coins are too many to follow. So all that players have of a
// counted thing is pooled into one lump, which they hand over and put down like any other thing.
namespace stanze::world::proof {

struct Purse {
    bool is_pooled = true;
    Value most = 0;  // Having more than this would make no difference.
    Value step = 0;  // Most amounts are multiples of this.
};

// The first holds how many there are in the lump, and the second where it is.
constexpr Cell purse_cell(Ref kind) {
    return {Aspect::amount, none, index_of(kind)};
}

constexpr Cell bearer_cell(Ref kind) {
    return {Aspect::offered, kind};
}

// Returns the counted thing that a cell may be about.
constexpr Ref kind_in(const Cell& cell) {
    if (cell.aspect == Aspect::amount) {
        return static_cast<Ref>(cell.item);
    }
    return cell.aspect == Aspect::offered ? cell.subject : none;
}

struct Lump {
    Ref place = none;
    Value count = 0;
};

std::map<Ref, Purse> purses_in(const State& state, bool may_pool);

// Returns what one player has, or nothing if several have some.
std::optional<Lump> lump_in(const State& state, Ref kind);

// A real state does not tell a lump that was put down from a pile, so that is as it is believed to
// be. Returns false if the real state has no one lump.
bool note_purse(const State& state, Ref kind, const std::map<Cell, Value>& believed,
                std::map<Cell, Value>& known);

}  // namespace stanze::world::proof
