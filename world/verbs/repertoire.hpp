#pragma once

#include <span>
#include <vector>

#include "world/rules/action.hpp"
#include "world/state/state.hpp"

namespace stanze::world {

// One page of what a player has in sight. Most rooms have only one.
struct Outlook {
    std::vector<Ref> cast;      // The room and all that is in sight, sorted.
    std::vector<Ref> subjects;  // Those of them that the page is about, sorted.
    std::size_t pages = 1;
    // Of very many containers and players, things are put in or given to only so many.
    std::size_t most_receivers = 0;
    bool has_more_receivers = false;
};

Outlook outlook_of(const State& state, Ref player, std::size_t page = 1);

// Only for the page's subjects.
std::vector<Action> repertoire(const State& state, const Outlook& outlook);

// What the player can do here and now. Each action is tried and taken back.
std::vector<Action> possible_among(State& state, Ref player, std::span<const Action> repertoire);

// The same with one thing, and with first steps implied. For the player, all that needs no thing.
std::vector<Action> possible_actions(State& state, Ref player, Ref thing);

}  // namespace stanze::world
