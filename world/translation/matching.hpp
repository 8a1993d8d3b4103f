#pragma once

#include <span>
#include <vector>

#include "world/translation/po_file.hpp"
#include "world/translation/source_texts.hpp"

// These functions find which entry of a translator's file belongs to which text of the world.
namespace stanze::world {

// Returns an entry or null for each text. An entry follows its text when an id is renamed, and one
// with no context serves wherever its words stand.
std::vector<const PoEntry*> entries_for(std::span<const SourceText> texts,
                                        std::span<const PoEntry* const> entries);

// Returns for each text the entry that it was changed from, or null. No entry is given twice.
std::vector<const PoEntry*> forerunners_of(std::span<const SourceText* const> texts,
                                           std::span<const PoEntry* const> entries);

}  // namespace stanze::world
