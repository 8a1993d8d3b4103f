#pragma once

#include <map>
#include <span>
#include <vector>

#include "schema/fact.hpp"
#include "schema/ids.hpp"
#include "world/story/machine/machine.hpp"
#include "world/story/play/prompt.hpp"

namespace stanze::story {

// All that is kept for one player.
struct Seat {
    Copy copy;
    Prompt prompt;

    // The files that the first release stored. It cut their names as Glk cuts a story's, so only
    // these are also found by a longer name.
    std::vector<std::string> cut_names;
};

// Adds what it takes to store the one seat, if the other is stored already: the snapshot, the
// states for undo that are new, and the pages of files that have changed.
void record_changes(const EntityId& character, const Seat& stored, Seat& seat,
                    std::vector<Fact>& facts);

// A Fault if a record is damaged. Facts of other kinds are passed over.
std::map<EntityId, Seat> seats_from(std::span<const Fact> facts);

}  // namespace stanze::story
