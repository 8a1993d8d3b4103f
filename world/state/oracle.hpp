#pragma once

#include <span>

#include "world/model/cell.hpp"

namespace stanze::world {

// An Oracle stands in for a state's cells while the proof runs the rules. It answers each question
// in every possible way, one run after another, and so learns what an action does in all states at
// once. Rules should therefore ask no more than they need to know.
class Oracle {
public:
    virtual ~Oracle() = default;

    virtual Value read(const Cell& cell) = 0;
    virtual bool is_in(const Cell& cell, Range range) = 0;
    virtual void write(const Cell& cell, Value value) = 0;
    virtual void add(const Cell& cell, Value amount, Range range) = 0;

    // Returns false until some rule has asked about the cell.
    virtual bool matters(const Cell& cell) = 0;
    virtual bool toss() = 0;

    // This answers what is up to the mind of an NPC. Unlike luck, players cannot count on it.
    virtual bool guess() = 0;
    virtual std::span<const Ref> everything() const = 0;
};

}  // namespace stanze::world
