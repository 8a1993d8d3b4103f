#pragma once

#include <optional>

#include "world/story/base/memory.hpp"

namespace stanze::story::glulx {

// Glulx knows nothing of objects, but Inform lays them out in a row, each linked to the next.
class ObjectTree {
public:
    // Finds that row in a memory that is as the story file has it. It may find none.
    explicit ObjectTree(const Memory& memory);

    std::optional<Word> parent_of(const Memory& memory, Word object) const;

    // Returns the address of a string.
    std::optional<Word> name_of(const Memory& memory, Word object) const;

private:
    Word first_ = 0;
    Word count_ = 0;
    Word stride_ = 1;
    Word link_offset_ = 0;
};

}  // namespace stanze::story::glulx
