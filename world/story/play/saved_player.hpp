#pragma once

#include <map>
#include <span>
#include <vector>

#include "schema/fact.hpp"
#include "schema/ids.hpp"
#include "world/story/machine/machine.hpp"
#include "world/story/play/prompt.hpp"

namespace stanze::story {

// This is all that is stored for one player of a story.
struct SavedPlayer {
    Copy copy;
    Prompt prompt;

    // The first release stored these files, and cut their names as Glk cuts a story's. So only
    // these are also found by a longer name.
    std::vector<std::string> cut_names;
};

// Adds the facts that bring what is stored up to date: the snapshot, the new states for undo, and
// the pages of files that have changed.
void record_changes(const EntityId& character, const SavedPlayer& stored, SavedPlayer& player,
                    std::vector<Fact>& facts);

// A damaged record is a Fault. Facts of other kinds are passed over.
std::map<EntityId, SavedPlayer> players_from(std::span<const Fact> facts);

}  // namespace stanze::story
