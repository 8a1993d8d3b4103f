#pragma once

#include <string>
#include <vector>

#include "world/translation/po_file.hpp"
#include "world/translation/source_texts.hpp"

namespace stanze::world {

struct PoUpdate {
    Language language;
    std::string world_file;  // References name it, as in "world.json:12".
    std::string date;        // A new header has it, as in "2026-12-31 15:00+0000".
};

// Returns the file with an entry for each of the world's texts. It keeps all that a translator has
// written: what has changed is marked fuzzy, and what is gone becomes obsolete.
PoFile updated_po(const PoFile& before, const World& world, const Node& root,
                  const PoUpdate& update);

}  // namespace stanze::world
