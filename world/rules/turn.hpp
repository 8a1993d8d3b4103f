#pragma once

#include <vector>

#include "world/rules/happening.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

// The only way in which rules and verbs change a state, so that every change is on record.
class Turn {
public:
    struct Change {
        Cell cell;
        Value before;
    };

    Turn(State& state, Ref actor) : state_(state), actor_(actor), first_room_(room()) {}

    const State& state() const { return state_; }
    Ref actor() const { return actor_; }
    Ref room() const { return state_.place_of(actor_); }
    Ref first_room() const { return first_room_; }

    void set(const Cell& cell, Value value);
    void move(Ref what, Ref to);
    void note(Happening happening) { happenings_.push_back(std::move(happening)); }
    void note_at(std::size_t position, Happening happening);
    void refuse(Refusal::Reason reason, std::vector<Ref> about = {}, std::string word = {});

    const std::vector<Change>& changes() const { return changes_; }
    const std::vector<Happening>& happenings() const { return happenings_; }

private:
    State& state_;
    Ref actor_;
    Ref first_room_;
    std::vector<Change> changes_;
    std::vector<Happening> happenings_;
};

}  // namespace stanze::world
