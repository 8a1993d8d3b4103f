#pragma once

#include <string>

#include "schema/protocol/event.hpp"
#include "world/state/state.hpp"

// These functions word the answers to commands that only ask.
namespace stanze::world::describe {

// An event with this cue only says in words what the overlay shows.
inline constexpr const char* overlay_cue = "overlay";

// Returns the pages, labels and parts of a close-up. The text is empty if the thing has none.
Event close_up(const State& state, Ref viewer, Ref thing);

std::string room(const State& state, Ref viewer);
std::string closely(const State& state, Ref viewer, Ref what);
std::string inventory(const State& state, Ref viewer);
std::string players(const State& state, Ref viewer);
std::string exits(const State& state, Ref room);

std::string page_of_things(const State& state, Ref viewer, Ref place, std::size_t page);

// Returns "key, lamp and 3 more".
std::string some_names(const State& state, const std::vector<Ref>& things);

// Returns "look page 2" for "look".
std::string command_for_page(const State& state, const std::string& command, std::size_t page);

// Returns "in Hall", "with Ada" or "gone".
std::string whereabouts(const State& state, Ref place);

// Returns a line for each of the first few who are away with things.
std::string absentees(const State& state, Ref viewer);

// It is empty if nothing shows in the holder.
std::string contents(const State& state, Ref holder);

}  // namespace stanze::world::describe
