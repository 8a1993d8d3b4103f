#pragma once

#include <span>
#include <vector>

#include "world/rules/action.hpp"
#include "world/state/state.hpp"

// These functions find what a player can do here and now, by trying moves and taking them back.
namespace stanze::world {

// An ActionPage is one page of what a player has in sight. Most rooms have only one.
struct ActionPage {
    std::vector<Ref> scope;     // It has the room and all that is in sight, sorted.
    std::vector<Ref> subjects;  // The page is about these, which are sorted too.
    std::size_t pages = 1;
    // Among very many containers and players, things are put in or given to only so many.
    std::size_t most_receivers = 0;
    bool has_more_receivers = false;
};

// Says whether a rule keeps this out of every list, menu and suggestion.
bool is_secret(const State& state, Ref player, const Action& action);

ActionPage action_page_of(const State& state, Ref player, std::size_t page = 1);

// Returns the moves for the page's subjects, whether they would work or not.
std::vector<Action> moves_on(const State& state, const ActionPage& action_page);

// Returns those of the moves that work, with the answers and orders that are open to the player.
std::vector<Action> possible_among(State& state, Ref player, std::span<const Action> moves);

// This is for one thing, with first steps implied. The player stands for all that needs no thing.
std::vector<Action> possible_actions(State& state, Ref player, Ref thing);

}  // namespace stanze::world
